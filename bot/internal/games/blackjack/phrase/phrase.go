// Package phrase puts blackjack into words, for the table, the coach and the trainer.
package phrase

import (
	"strconv"

	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
)

// Total writes a total as "17" or "soft 17".
func Total(lang *text.Language, total blackjack.Total) string {
	if total.Soft() && total.Points() < 21 {
		return lang.Say("table.soft", text.Var("points", total.Points()))
	}
	return strconv.Itoa(total.Points())
}

// Value writes a card's value as "A" or "2" to "10".
func Value(value int) string { return format.Rank(cards.Rank(value)) }

// Situation writes a hand and an upcard by their values.
func Situation(lang *text.Language, hand []int, up int) string {
	return lang.Say("hint.situation",
		text.Var("cards", format.Join(hand, " ", Value)),
		text.Var("total", Total(lang, blackjack.Sum(hand...))),
		text.Var("up", Value(up)),
	)
}

// Row writes a row of the chart as "16", "soft 18" or "8,8".
func Row(lang *text.Language, row strategy.Hand) string {
	switch row.Kind {
	case strategy.Hard:
		return strconv.Itoa(row.Value)
	case strategy.Soft:
		return lang.Say("table.soft", text.Var("points", row.Value))
	default:
		return row.String()
	}
}
