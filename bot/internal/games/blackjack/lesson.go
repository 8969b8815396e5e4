package blackjack

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

// moveLessons explain the moves that the table's tip does not.
var moveLessons = map[games.Move]text.Key{
	blackjack.Double:    "blackjack.lesson-double",
	blackjack.Split:     "blackjack.lesson-split",
	blackjack.Surrender: "blackjack.lesson-surrender",
}

// Teach implements scenebuilder.Tutor. It recommends no move, so the decision is still the player's own to be graded on.
func (Game) Teach(m game.Moment) []string {
	seat, lines := &m.View.Seats[0], text.Lines{Lang: m.Lang}
	hand, up := coach.ActiveHand(seat).Cards, m.View.House[0].Cards[0]
	lines.Say("blackjack.lesson-hand",
		text.Var("sum", sum(hand)),
		text.Var("points", blackjack.TotalOf(hand).Points()),
		text.Var("up", format.Card(up)),
	)
	if !isNumber(up) || slices.ContainsFunc(hand, func(card cards.Card) bool { return !isNumber(card) }) {
		lines.Say("blackjack.lesson-values")
	}
	for _, option := range seat.Options {
		if lesson, has := moveLessons[option.Move]; has {
			lines.Say(lesson)
		}
	}
	if m.Hints {
		lines.Say("blackjack.lesson-hint")
	}
	return lines.From(0)
}
