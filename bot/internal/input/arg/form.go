package arg

import (
	"slices"
	"strings"
	"unicode"

	"croupier/bot/chat"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// AsForm returns typed arguments as the fields of a form, or false if they are wrong or no form could hold them.
func (l List) AsForm(reader *parse.Reader, typed []parse.Arg) ([]chat.Filled, bool) {
	p := &parser{reader: reader, list: l}
	if p.takeTyped(typed) != nil {
		return nil, false
	}
	isLacking := func(spec Spec) bool { return spec.Required && !p.given.Has(spec.Name) }
	isHidden := func(field chat.Filled) bool { return !l.shows(field.Name) }
	return p.filled, !slices.ContainsFunc(l, isLacking) && !slices.ContainsFunc(p.filled, isHidden)
}

// Fill is Parse for a form on the live page, which has no typed words and may set only the fields that it shows.
func (l List) Fill(reader *parse.Reader, form []chat.Filled) (Given, error) {
	p := &parser{reader: reader, list: l}
	for _, filled := range form {
		if !l.shows(filled.Name) {
			return nil, noSuchOption(filled.Name)
		}
		if err := p.takeFilled(filled); err != nil {
			return nil, err
		}
	}
	return p.given, nil
}

// Unfilled returns the problem of the first field that such a form needs and was not given, or nil.
func (l List) Unfilled(given Given) error {
	for _, spec := range l {
		if spec.IsNeeded() && !given.Has(spec.Name) {
			return Blame(spec.Name, text.Refuse("form.needed"))
		}
	}
	return nil
}

// IsNeeded reports whether a form on the live page insists on the argument.
func (s Spec) IsNeeded() bool { return s.Required || s.Hands != nil }

// LabelKey names the message that a form shows for a value: its own label, its gloss, or else one such as
// "choice.soft17.hit". A figure such as 3:2 needs none, and then the key is empty.
func (s Spec) LabelKey(choice Choice) text.Key {
	switch {
	case choice.Label != "":
		return choice.Label
	case s.Glosses[choice.Value] != "":
		return s.Glosses[choice.Value]
	case !strings.ContainsFunc(choice.Value, unicode.IsLetter):
		return ""
	case choice.Value == "on" || choice.Value == "off":
		return text.Key("choice." + choice.Value)
	default:
		return ChoiceKey(s.Name, choice.Value)
	}
}

// IsSwitch reports whether the argument is one word that is there or not, which a form names by its summary.
func (s Spec) IsSwitch() bool { return len(s.Choices) == 1 && s.Get == nil }

// shows reports whether a form has a field.
func (l List) shows(name string) bool {
	return slices.ContainsFunc(l, func(spec Spec) bool { return !spec.Hidden && (spec.Name == name || spec.Members.shows(name)) })
}

// Spill moves the fields that hold several words from a form to what was typed, because people put a whole
// command into its first field.
func (l List) Spill(typed []parse.Arg, form []chat.Filled) (allTyped []parse.Arg, rest []chat.Filled) {
	allTyped = slices.Clone(typed)
	for _, filled := range form {
		whole := slices.ContainsFunc(l.answeringTo(filled.Name), func(spec Spec) bool { return spec.whole })
		if words := parse.Split(filled.Value); len(words) > 1 && !whole {
			allTyped = append(allTyped, words...)
		} else {
			rest = append(rest, filled)
		}
	}
	return allTyped, rest
}

// ChoiceKey names the message that puts one of an argument's values into words.
func ChoiceKey(name, value string) text.Key { return text.Key("choice." + name + "." + value) }
