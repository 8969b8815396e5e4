package arg

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/format"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// Given names the arguments that were given. A member of a group gives the group too.
type Given []string

// Has reports whether an argument was given.
func (g Given) Has(name string) bool { return slices.Contains(g, name) }

// Only refuses any argument but those named, for a form of a command that has no use for the others.
func (g Given) Only(names ...string) error {
	// A group is listed ahead of its member, which is the name that was typed.
	for _, name := range slices.Backward(g) {
		if !slices.Contains(names, name) {
			return NoSuchOption(name)
		}
	}
	return nil
}

// parser is one reading of a command's arguments.
type parser struct {
	reader *parse.Reader
	list   List
	// words are the bare words that no argument has taken yet.
	words []parse.Word
	given Given
	// filled is what each argument was given.
	filled []chat.Filled
}

// Parse fills the variables from what was typed and what was filled in on a form. Its error is an *Error.
func (l List) Parse(reader *parse.Reader, typed []parse.Arg, form []chat.Filled) (Given, error) {
	p := &parser{reader: reader, list: l}
	for _, filled := range form {
		if err := p.takeFilled(filled); err != nil {
			return nil, err
		}
	}
	if err := p.takeTyped(typed); err != nil {
		return nil, err
	}
	for _, spec := range l {
		if spec.Missing != nil && !p.given.Has(spec.Name) {
			return nil, Blame(spec.Name, spec.Missing)
		}
	}
	return p.given, nil
}

// AsForm returns typed arguments as the fields of a form, or false if they are wrong or no form could hold them.
func (l List) AsForm(reader *parse.Reader, typed []parse.Arg) ([]chat.Filled, bool) {
	p := &parser{reader: reader, list: l}
	err := p.takeTyped(typed)
	lacking := func(spec Spec) bool { return spec.Required && !p.given.Has(spec.Name) }
	unlisted := func(field chat.Filled) bool { return !l.shows(field.Name) }
	return p.filled, err == nil && !slices.ContainsFunc(l, lacking) && !slices.ContainsFunc(p.filled, unlisted)
}

// shows reports whether a form has a field.
func (l List) shows(name string) bool {
	return slices.ContainsFunc(l, func(spec Spec) bool { return !spec.Hidden && (spec.Name == name || spec.Members.shows(name)) })
}

func (p *parser) takeFilled(filled chat.Filled) error {
	name := parse.NewWord(filled.Name).Text
	value := markup.Clean(filled.Value)
	if !slices.ContainsFunc(p.list.answering(name), func(spec Spec) bool { return spec.verbatim }) {
		value = strings.TrimSpace(value)
	}
	return p.takeNamed(name, parse.NewWord(value))
}

// Spill moves the fields that hold several words from a form to what was typed. People do put a whole command
// into its first field.
func (l List) Spill(typed []parse.Arg, form []chat.Filled) (allTyped []parse.Arg, rest []chat.Filled) {
	allTyped = slices.Clone(typed)
	for _, filled := range form {
		whole := slices.ContainsFunc(l.answering(filled.Name), func(spec Spec) bool { return spec.whole })
		if words := parse.Split(filled.Value); len(words) > 1 && !whole {
			allTyped = append(allTyped, words...)
		} else {
			rest = append(rest, filled)
		}
	}
	return allTyped, rest
}

func (p *parser) takeTyped(typed []parse.Arg) error {
	if all := p.wanting(Everything); len(all) > 0 {
		all[0].setPairs(typed)
		if len(typed) > 0 {
			p.filled = []chat.Filled{{Name: all[0].Name, Value: format.Join(typed, " ", func(arg parse.Arg) string { return arg.Typed })}}
		}
		return nil
	}
	typed, err := p.takeTail(typed)
	if err != nil {
		return err
	}
	for _, arg := range p.mend(typed) {
		if arg = p.spellOut(arg); arg.Key == "" {
			p.words = append(p.words, arg.Word)
		} else if err := p.takeNamed(arg.Key, arg.Word); err != nil {
			return err
		}
	}
	for _, position := range []Position{Anywhere, Next, Rest} {
		for _, spec := range p.wanting(position) {
			if err := p.takeBare(spec); err != nil {
				return err
			}
		}
	}
	if len(p.words) > 0 {
		return Unexpected(p.words[0].Raw)
	}
	return nil
}

// spellOut returns the name=value that a bare word is shorthand for, or else the argument as it is.
func (p *parser) spellOut(arg parse.Arg) parse.Arg {
	for _, spec := range p.list {
		for _, topic := range spec.Shorthands {
			if pair := p.reader.Vocabulary(topic).Meaning(arg.Text); pair != "" && arg.Key == "" {
				return parse.Split(pair)[0]
			}
		}
	}
	return arg
}

// mend gives each name=value the bare words that are more of its value.
func (p *parser) mend(typed []parse.Arg) (mended []parse.Arg) {
	for _, arg := range typed {
		if last := len(mended) - 1; last >= 0 && arg.Key == "" && p.continues(mended[last], arg.Word) {
			mended[last].Word = parse.Join([]parse.Word{mended[last].Word, arg.Word})
		} else {
			mended = append(mended, arg)
		}
	}
	return mended
}

func (p *parser) continues(named parse.Arg, next parse.Word) bool {
	spec, _, found := p.named(named.Key, named.Word)
	return found && spec.continues != nil && spec.continues(p.reader, named.Word, next)
}

// Unexpected returns the problem of a word that belongs to no argument.
func Unexpected(typed string) error { return Blame("", text.Refuse("args.word", text.Word(typed))) }

// NoSuchOption returns the problem of a name=value that the command does not take.
func NoSuchOption(name string) error { return Blame("", text.Refuse("args.option", text.Word(name))) }

// wanting returns the arguments of a position that have not been given by name.
func (p *parser) wanting(position Position) List {
	var wanting List
	for _, spec := range p.list {
		if spec.Position == position && !p.given.Has(spec.Name) {
			wanting = append(wanting, spec)
		}
	}
	return wanting
}

func (p *parser) set(spec Spec, word parse.Word) error {
	p.given = append(p.given, spec.Name)
	p.filled = append(p.filled, chat.Filled{Name: spec.Name, Value: word.Raw})
	return Blame(spec.Name, spec.Set(p.reader, word))
}

// takeTail returns what comes before the tail.
func (p *parser) takeTail(typed []parse.Arg) ([]parse.Arg, error) {
	for _, spec := range p.wanting(Tail) {
		at := slices.IndexFunc(typed, func(arg parse.Arg) bool {
			return arg.Key == spec.Name || arg.Key == "" && p.reader.Means("flag", arg.Word, spec.Name)
		})
		if at < 0 {
			continue
		}
		var tail []string
		if typed[at].Key != "" {
			tail = append(tail, typed[at].Raw)
		}
		for _, arg := range typed[at+1:] {
			tail = append(tail, arg.Typed)
		}
		return typed[:at], p.set(spec, parse.NewWord(strings.Join(tail, " ")))
	}
	return typed, nil
}

func (p *parser) takeNamed(key string, value parse.Word) error {
	spec, group, found := p.named(key, value)
	switch {
	case !found:
		return NoSuchOption(key)
	case spec.Members != nil:
		return p.takeMembers(value)
	case p.given.Has(spec.Name):
		return Blame(spec.Name, text.Refuse("args.twice", text.Word(key)))
	case group != "":
		p.given = append(p.given, group)
	}
	return p.set(spec, value)
}

// takeMembers reads the name=value pairs that were typed into a group's own field.
func (p *parser) takeMembers(pairs parse.Word) error {
	for _, arg := range parse.Split(pairs.Raw) {
		if arg = p.spellOut(arg); arg.Key == "" {
			return Unexpected(arg.Raw)
		}
		if err := p.takeNamed(arg.Key, arg.Word); err != nil {
			return err
		}
	}
	return nil
}

// named finds the argument for a key, and the group that it is in. Of several that share the key, one that
// recognizes the value comes first, and then one whose own name it is.
func (p *parser) named(key string, value parse.Word) (spec Spec, group string, found bool) {
	sharing := p.list.answering(key)
	for _, s := range sharing {
		if s.Recognizes != nil && s.Recognizes(p.reader, value) {
			return s, "", true
		}
	}
	if len(sharing) > 0 {
		own := slices.IndexFunc(sharing, func(s Spec) bool { return s.Name == key })
		return sharing[max(own, 0)], "", true
	}
	for _, s := range p.list {
		if s.KeyTopic != "" && p.reader.Vocabulary(s.KeyTopic).Meaning(key) == s.Name {
			return s, "", true
		}
		if members := s.Members.answering(key); len(members) > 0 {
			return members[0], s.Name, true
		}
	}
	return Spec{}, "", false
}

func (l List) answering(key string) List {
	var answering List
	for _, spec := range l {
		if key != "" && spec.Name == key || slices.Contains(spec.Keys, key) {
			answering = append(answering, spec)
		}
	}
	return answering
}

// takeBare gives an argument the bare words that are its own, if there are any.
func (p *parser) takeBare(spec Spec) error {
	if spec.filler != "" {
		fillers := p.reader.Vocabulary("filler")
		p.words = slices.DeleteFunc(p.words, func(word parse.Word) bool { return fillers.Meaning(word.Text) == spec.filler })
		return nil
	}
	if spec.joined != "" {
		p.separate(spec.joined)
	}
	if len(p.words) == 0 {
		return nil
	}
	if spec.Position == Rest {
		rest := parse.Join(p.words)
		if spec.Recognizes != nil && !spec.Recognizes(p.reader, rest) {
			return nil
		}
		p.words = nil
		return p.set(spec, rest)
	}
	at := 0
	if spec.Position == Anywhere {
		at = slices.IndexFunc(p.words, func(word parse.Word) bool { return spec.Recognizes(p.reader, word) })
	}
	if at < 0 {
		return nil
	}
	word := p.words[at]
	p.words = slices.Delete(p.words, at, at+1)
	return p.set(spec, word)
}

func (p *parser) separate(topic text.Topic) {
	var separated []parse.Word
	for _, word := range p.words {
		for part := range strings.FieldsSeq(p.reader.Vocabulary(topic).Separate(word.Raw)) {
			separated = append(separated, parse.NewWord(part))
		}
	}
	p.words = separated
}
