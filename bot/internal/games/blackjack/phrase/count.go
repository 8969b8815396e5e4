package phrase

import (
	"strings"

	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack/count"
)

// System names a count, which has no title if it was given by its tags.
func System(lang *text.Language, system count.Named) string {
	if system.Title == "" {
		return lang.Say("count.custom")
	}
	return system.Title
}

// CountKind names the figure that a player of a system goes by.
func CountKind(system count.System) text.Key {
	return text.Either(system.Imbalance() == 0, "count.true", "count.running")
}

// Count writes a figure that is whole or a half with no more decimals than it needs.
func Count(figure float64) format.Figure {
	return format.Figure(strings.TrimSuffix(string(format.Signed(figure, 1)), ".0"))
}

// Tags lists a system's tags from the ace up, and where its running count starts if that is not zero.
func Tags(lang *text.Language, system count.System, decks int) string {
	scale := float64(system.Scale())
	tags := format.Join(system.Tags[:], " ", func(tag int) string { return lang.Figure(Count(float64(tag) / scale)) })
	if system.Imbalance() == 0 {
		return lang.Say("count.tags", text.Var("tags", tags))
	}
	return lang.Say("count.tags-from", text.Var("tags", tags), text.Var("start", Count(float64(system.Start(decks))/scale)))
}

// Signed writes a whole count with its sign. It has no separators, so it is alike in every language.
func Signed(n int) string { return string(format.Signed(float64(n), 0)) }
