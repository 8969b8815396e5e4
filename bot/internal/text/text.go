// Package text is what the bot says and the words that it answers to, read from data files.
//
// A language is a folder named for its tag. In its messages.toml, **bold** and `code` mark styles, {{.chips}} is filled
// in, and {{.chips|chip|chips}} is the word that agrees with that figure. Its input.toml lists the words that people
// type, and examples of the commands. Each module has its own English, and every other language is whole in this package.
package text

import (
	"math"

	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/internal/markup"
)

// Key names a message.
type Key string

// Arg fills one named placeholder of a message.
type Arg struct {
	name, text string
	// key, if set, is a message that stands in for the text.
	key Key
	// figure says that the text is a plain figure, which each language writes in its own way.
	figure bool
}

func (a Arg) in(lang *Language) string {
	switch {
	case a.key != "":
		return lang.Say(a.key)
	case a.figure:
		return lang.Figure(format.Figure(a.text))
	default:
		return lang.Render(a.text)
	}
}

// Var returns the argument for the placeholder {{.name}}. A Key stands for its own message.
func Var[T string | Key | int | int64 | games.Chips | format.Figure](name string, value T) Arg {
	switch value := any(value).(type) {
	case Key:
		return Arg{name: name, key: value}
	case string:
		return Arg{name: name, text: value}
	case format.Figure:
		return Arg{name: name, text: string(value), figure: true}
	case games.Chips:
		return Var(name, format.Chips(value))
	case int:
		return Var(name, format.Whole(value))
	default:
		return Var(name, format.Whole(value.(int64)))
	}
}

// Count returns the argument for {{.count}}.
func Count[T ~int | ~int64](n T) Arg { return Var("count", int64(n)) }

// Fixed returns an argument that is a number with so many decimal places.
func Fixed(name string, value float64, places int) Arg {
	return Var(name, format.Fixed(value, places))
}

// Gain writes a whole number of chips won or lost, with its sign.
func Gain(chips float64) format.Figure {
	if math.Signbit(chips) {
		return format.Fixed(chips, 0)
	}
	return "+" + format.Fixed(chips, 0)
}

// Word returns the argument for {{.word}}, which repeats something that a user typed.
func Word(typed string) Arg { return Var("word", Quote(typed)) }

// Quote makes a user's word fit to repeat in a message.
func Quote(typed string) string { return markup.Isolate(markup.Clip(markup.Clean(typed), 40)) }

// Name returns the argument for a placeholder that takes a person's name.
func Name(placeholder, name string) Arg { return Var(placeholder, markup.Name(name)) }

// Either returns the first key if the condition holds, and otherwise the second.
func Either(condition bool, yes, no Key) Key {
	if condition {
		return yes
	}
	return no
}
