package blackjack

import (
	"strconv"

	"croupier/bot/internal/game"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
)

// nameTotal writes a total as "17" or "soft 17".
func nameTotal(lang *text.Language, total blackjack.Total) string {
	if total.Soft() && total.Points() < 21 {
		return lang.Say("table.soft", text.Var("points", total.Points()))
	}
	return strconv.Itoa(total.Points())
}

// NameHand implements game.Game.
func (Game) NameHand(lang *text.Language, hand games.Hand) (worth, note string) {
	switch {
	case hand.Label == blackjack.LabelNatural:
		return lang.Say(game.HandKey(hand.Label)), ""
	case len(hand.Cards) == 1:
		// A split hand that has yet to get its second card has no total to speak of.
		return "", ""
	case hand.Label != "":
		note = lang.Say(game.HandKey(hand.Label))
	}
	return nameTotal(lang, blackjack.TotalOf(hand.Cards)), note
}

// Dress adds insurance, and the coach's buttons.
func (Game) Dress(table *scene.Table, m game.Moment) {
	for i, seat := range m.View.Seats {
		if seat.Insurance > 0 {
			table.Seats[i].Role = m.Lang.Say("table.insured", text.Var("chips", seat.Insurance))
		}
	}
	switch {
	case m.InTournament:
	case table.Stage == scene.Playing && m.Hints:
		table.Actions = append(table.Actions, m.Button(m.Lang.Say("button.hint"), "hint"))
	case table.Stage == scene.Settled:
		table.Actions = append(table.Actions, game.Link(m.Lang.Say("button.review"), "review"))
	}
}
