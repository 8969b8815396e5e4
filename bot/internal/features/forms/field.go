package forms

import (
	"cmp"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// control is how a field is filled in.
type control string

const (
	wordsControl  control = "words"
	digitsControl control = "digits"
	// switchControl has one choice, which is taken or not.
	switchControl control = "switch"
	choiceControl control = "choice"
	personControl control = "person"
	handsControl  control = "hands"
)

// field is one argument.
type field struct {
	Name    string  `json:"name"`
	Label   string  `json:"label"`
	Control control `json:"control"`
	// Value is what the form opens on. The page leaves out a field that is empty or has its Default.
	Value   string `json:"value"`
	Default string `json:"default,omitempty"`
	Needed  bool   `json:"needed,omitempty"`
	Folded  bool   `json:"folded,omitempty"`
	// Range describes a number's values.
	Range string `json:"range,omitempty"`
	// Choices are the only values, except for words and digits, where they are suggestions.
	Choices []choice `json:"choices,omitempty"`
	Hands   []hand   `json:"hands,omitempty"`
}

type choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// hand is cards to be picked. It opens on some ranks.
type hand struct {
	Label  string   `json:"label"`
	Most   int      `json:"most"`
	Suited bool     `json:"suited,omitempty"`
	Cards  []string `json:"cards,omitempty"`
}

// fieldOf opens on the argument's default, which follows the community's rules, or else on a sample.
func fieldOf(c *command.Call, spec arg.Spec, sample string) field {
	lang := c.Lang()
	made := field{Name: spec.Name, Label: plain(lang, spec.SummaryKey()), Needed: spec.IsNeeded()}
	if spec.Get != nil && !spec.Required {
		made.Default = spec.Get()
	}
	switch {
	case spec.Hands != nil:
		made.Control, made.Hands = handsControl, handsOf(c, spec.Hands, sample)
		return made
	case spec.Type == chat.Person:
		made.Control, made.Choices = personControl, peopleIn(c)
		return made
	case spec.IsSwitch():
		made.Control, made.Choices = switchControl, []choice{{Value: spec.Choices[0].Value, Label: made.Label}}
	case len(spec.Choices) > 0:
		made.Control, made.Choices = choiceControl, choicesOf(lang, spec)
	default:
		made.Control, made.Choices = wordsControl, suggestionsOf(lang, spec)
		made.Default = localWord(lang, spec, made.Default)
	}
	if spec.Range.Most > 0 && made.Control == wordsControl {
		made.Range = spec.AllowedIn(lang)
	}
	// A phone's pad of digits has no minus.
	if spec.Type == chat.Number && made.Control == wordsControl && spec.Range.Least >= 0 {
		made.Control = digitsControl
	}
	made.Value = cmp.Or(made.Default, sample)
	return made
}

func choicesOf(lang *text.Language, spec arg.Spec) []choice {
	return each(spec.Choices, func(one arg.Choice) choice {
		if key := spec.LabelKey(one); key != "" {
			return choice{Value: one.Value, Label: plain(cmp.Or(one.In, lang), key)}
		}
		return choice{Value: one.Value, Label: one.Value}
	})
}

// suggestionsOf gives each value in the language, since a tap writes it into the field. That word is also
// its label, unless it has one of its own.
func suggestionsOf(lang *text.Language, spec arg.Spec) []choice {
	return each(spec.Suggested, func(value string) choice {
		word := localWord(lang, spec, value)
		if key := spec.LabelKey(arg.Choice{Value: value}); lang.Has(key) {
			return choice{Value: word, Label: plain(lang, key)}
		}
		return choice{Value: word, Label: word}
	})
}

// localWord returns the language's first word for a value, or the value itself.
func localWord(lang *text.Language, spec arg.Spec, value string) string {
	if own := lang.Words(spec.Topic, value); len(own) > 0 && lang.Tag != text.DefaultTag {
		return own[0]
	}
	return value
}

// peopleIn lists people by name. Those who share one are told apart by their handles.
func peopleIn(c *command.Call) []choice {
	listed, named := people.List(c), map[string]int{}
	for _, person := range listed {
		named[person.Name]++
	}
	choices := each(listed, func(person people.Listed) choice {
		if named[person.Name] > 1 && person.Handle != "" {
			return choice{Value: person.Pseudonym, Label: person.Name + " @" + person.Handle}
		}
		return choice{Value: person.Pseudonym, Label: person.Name}
	})
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(strings.ToLower(a.Label), strings.ToLower(b.Label)) })
	return choices
}

// handsOf deals a sample such as "A 7 vs 9" into the hands.
func handsOf(c *command.Call, declared []arg.Hand, sample string) []hand {
	hands := each(declared, func(one arg.Hand) hand {
		return hand{Label: plain(c.Lang(), one.Label), Most: one.Most, Suited: one.Suited}
	})
	// The sample is from an example, which is in the language of the answer.
	reader := c.Reader.For(c.Lang(), c.Lang())
	first, second, _ := reader.Versus(parse.NewWord(sample))
	for at, side := range []parse.Word{first, second}[:min(len(hands), 2)] {
		// A sample that is no cards leaves the hand empty.
		read, _ := reader.Cards(side)
		hands[at].Cards = format.Each(read, func(card parse.Card) string { return format.Rank(card.Rank()) })
	}
	return hands
}

func each[From, To any](items []From, convert func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}
