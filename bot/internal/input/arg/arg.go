// Package arg declares the arguments of commands and the values of settings.
//
// A declaration is bound to the variable that it fills, whose value beforehand is the default. That one
// declaration gives the parser, Discord's options, the help, the shell's help and the reference.
package arg

import (
	"cmp"
	"maps"

	"croupier/bot/chat"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// Position says how an argument is found among bare words. Any argument may also be given as name=value.
type Position int

// The positions, in the order in which they take their words.
const (
	// Named arguments take no bare word.
	Named Position = iota
	// Form arguments take none either. Each is a form's field for something that typed text gives to another argument.
	Form
	// Tail takes everything after its own name, as it was typed.
	Tail
	// Anywhere takes the first word that it recognizes.
	Anywhere
	// Next takes the first word that is left.
	Next
	// Rest takes all the words that are left, unless it has a Recognizes that rejects them.
	Rest
	// Everything takes every word and every name=value, for a command that reads its own keys.
	Everything
)

// Spec declares one argument.
type Spec struct {
	Name string
	// Keys are other names that it answers to in name=value.
	Keys []string
	// KeyTopic, if set, is the topic in which the languages list more such names, with Name as their meaning.
	KeyTopic text.Topic
	Position Position
	// Summary names the message that explains it. If empty, that is "option." and the name.
	Summary text.Key
	// Hidden arguments work, but are left out of forms and help.
	Hidden bool
	// Required arguments must be filled in on a form. Missing, if set, refuses typed text that leaves one out.
	Required bool
	Missing  error

	Type chat.OptionType
	// Range bounds a whole number.
	Range parse.Range
	// Choices, if any, are the only values. Suggested are some values to offer as buttons.
	Choices   []Choice
	Suggested []string
	// More, if set, returns further values to offer, which may depend on the present one.
	More func() []Offer
	// Glosses explain, on their buttons, the values that do not explain themselves.
	Glosses map[string]text.Key
	// Topic is where the languages have their own words for the Choices, or for the Suggested values.
	Topic text.Topic
	// Completed says that the command's handler suggests values, as a command.Completer.
	Completed bool
	// Allowed describes the values, in no language.
	Allowed string
	// Members, if any, are arguments that a form shows as this one.
	Members List
	// Hands, if any, say that the value is cards, with "vs" between the hands. The live page has them picked by tapping.
	Hands []Hand
	// Shorthand, if set, is a topic whose words stand for name=value pairs, as parse.Reader.Shorthand reads them.
	Shorthand text.Topic

	// Set reads a value into the variable. Get, if set, writes it as it could be typed.
	Set func(*parse.Reader, parse.Word) error
	Get func() string
	// Recognizes, if set, reports whether a bare word was meant for this argument.
	Recognizes func(*parse.Reader, parse.Word) bool

	// continues, if set, reports whether the word after name=value is more of the value, as in "buyin=1 000".
	continues func(r *parse.Reader, value, next parse.Word) bool
	// whole keeps a form's field from being read as the rest of the command.
	whole bool
	// joined is a topic whose unspaced words are cut from their neighbours before the search.
	joined text.Topic
	// verbatim keeps the spaces around a value from a form.
	verbatim bool
	// filler, if set, makes the argument take nothing, and drop the bare words that have this meaning.
	filler string
	// setPairs takes the place of Set for Everything.
	setPairs func([]parse.Arg)
}

// Choice is one of an argument's values. Without a Label a chat shows the value, and a form goes by Spec.LabelKey.
type Choice struct {
	Value string
	Label text.Key
	// In, if set, is the language of the Label, whoever reads it.
	In *text.Language
}

// Hand is some cards that are picked together.
type Hand struct {
	Label text.Key
	Most  int
	// Suited says that the cards' suits may matter.
	Suited bool
}

// Offer is some values to choose from. With a Prompt they are a menu, and otherwise a row of buttons.
type Offer struct {
	Prompt text.Key
	Values []string
}

// List is the arguments of a command, in the order in which a form shows them.
type List []Spec

// At returns the argument with another position.
func (s Spec) At(position Position) Spec {
	s.Position = position
	return s
}

// Or returns the argument with more names for name=value.
func (s Spec) Or(keys ...string) Spec {
	s.Keys = append(keys, s.Keys...)
	return s
}

// Continued returns the argument as one whose value takes each next word for which more reports true.
func (s Spec) Continued(more func(r *parse.Reader, value, next parse.Word) bool) Spec {
	s.continues = more
	return s
}

// Renamed returns the argument under another name. Its refusals still use the name that it was declared with.
func (s Spec) Renamed(name string) Spec {
	s.Name = name
	return s
}

// Hide returns the argument left out of forms and help.
func (s Spec) Hide() Spec {
	s.Hidden = true
	return s
}

// Explained returns the argument with another message as its summary.
func (s Spec) Explained(summary text.Key) Spec {
	s.Summary = summary
	return s
}

// WithoutDefault returns the argument as one whose help shows no default.
func (s Spec) WithoutDefault() Spec {
	s.Get = nil
	return s
}

// Require returns the argument as one that must be given. If missing is nil, only a form insists on it.
func (s Spec) Require(missing error) Spec {
	s.Required = true
	s.Missing = missing
	return s
}

// Suggest returns the argument with values to offer as buttons.
func (s Spec) Suggest(values ...string) Spec {
	s.Suggested = values
	return s
}

// Glossed returns the argument with a message that explains one of its values.
func (s Spec) Glossed(value string, gloss text.Key) Spec {
	glosses := map[string]text.Key{value: gloss}
	maps.Copy(glosses, s.Glosses)
	s.Glosses = glosses
	return s
}

// Whole returns the argument as one whose field in a form can hold nothing else.
func (s Spec) Whole() Spec {
	s.whole = true
	return s
}

// Picked returns the argument as cards.
func (s Spec) Picked(hands ...Hand) Spec {
	s.Hands = hands
	return s
}

// Complete returns the argument as one whose values its handler suggests.
func (s Spec) Complete() Spec {
	s.Completed = true
	return s
}

// AsText returns a number as a form's text field, where "10k" or "500 chips" can be typed.
func (s Spec) AsText() Spec {
	s.Type = chat.Words
	s.continues = (*parse.Reader).Continues
	return s
}

// RefuseWith returns the argument with a refusal of its own for a word that it cannot read.
func (s Spec) RefuseWith(problem func(typed string) error) Spec {
	set := s.Set
	s.Set = func(r *parse.Reader, word parse.Word) error {
		if set(r, word) != nil {
			return problem(word.Raw)
		}
		return nil
	}
	return s
}

// Then returns the argument with something more to do each time that a value has been read into its variable.
func (s Spec) Then(apply func()) Spec {
	set := s.Set
	s.Set = func(r *parse.Reader, word parse.Word) error {
		if err := set(r, word); err != nil {
			return err
		}
		apply()
		return nil
	}
	return s
}

// Marked returns the argument taking a mark after its value, such as the "%" of "75%".
func (s Spec) Marked(mark string) Spec {
	plain := s
	s.Set = func(r *parse.Reader, word parse.Word) error {
		word, _ = r.CutMark(word, mark)
		return plain.Set(r, word)
	}
	if plain.Recognizes != nil {
		s.Recognizes = func(r *parse.Reader, word parse.Word) bool {
			word, _ = r.CutMark(word, mark)
			return plain.Recognizes(r, word)
		}
	}
	return s
}

// SummaryKey names the message that explains the argument.
func (s Spec) SummaryKey() text.Key { return cmp.Or(s.Summary, "option."+text.Key(s.Name)) }
