package blackjack

import (
	"fmt"
	"strconv"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
)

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
	return phrase.Total(lang, blackjack.TotalOf(hand.Cards)), note
}

// figure writes a total as it is shown beside the cards. A soft one that may yet be drawn to has both its values.
func figure(hand games.Hand) string {
	total := blackjack.TotalOf(hand.Cards)
	if hand.Active && total.Soft() && total.Points() < 21 {
		return fmt.Sprintf("%d/%d", total.Points()-10, total.Points())
	}
	return strconv.Itoa(total.Points())
}

func dressHand(lang *text.Language, shown *scene.Hand, hand games.Hand) {
	shown.Figure = figure(hand)
	shown.Out = hand.Label == blackjack.LabelBust || hand.Label == blackjack.LabelSurrendered
	if hand.Label != "" {
		shown.Status = lang.Say(game.HandKey(hand.Label))
	}
}

func dressSeat(table *scene.Table, m game.Moment, at int, insuring bool) {
	seat, shown := m.View.Seats[at], &table.Seats[at]
	if seat.Insurance > 0 && table.Stage == scene.Playing {
		shown.Role = m.Lang.Say("table.insured", text.Var("chips", format.Brief(seat.Insurance)))
	}
	// The hands before the one that is being decided are finished, and all of them once insurance is settled.
	finished := table.Stage == scene.Playing && !insuring
	for nth, hand := range seat.Hands {
		finished = finished && !hand.Active
		if finished {
			shown.Hands[nth].Status = m.Lang.Say("blackjack.stands")
		}
		dressHand(m.Lang, &shown.Hands[nth], hand)
	}
}

// inForce returns the rules of either kind of table, and whether it is offering insurance.
func inForce(table games.Table) (rules blackjack.Rules, insuring bool) {
	if duplicate, ok := table.(*duplicateTable); ok {
		return duplicate.Rules, duplicate.Live != nil && duplicate.Live.Insuring
	}
	ordinary := table.(*blackjack.Table)
	return ordinary.Rules, ordinary.Live != nil && ordinary.Live.Insuring
}

// motto has the rules that a player would otherwise be surprised by.
func motto(lang *text.Language, rules blackjack.Rules) string {
	printed := lang.Say("blackjack.motto", text.Var("payout", phrase.Payout(rules)), text.Var("dealer", phrase.DealerRule(rules)))
	if rules.NoHole {
		printed += " · " + lang.Say("rules.no-hole")
	}
	if rules.Charlie > 0 {
		printed += " · " + lang.Say("rules.charlie", text.Count(rules.Charlie))
	}
	return printed
}

// Dress adds the totals, insurance, side bets, and the coach's buttons.
func (Game) Dress(table *scene.Table, m game.Moment) {
	rules, insuring := inForce(m.Table)
	table.Motto = motto(m.Lang, rules)
	if rules.Sides {
		offerSides(table, m)
	}
	if table.Stage == scene.Playing || table.Stage == scene.Settled {
		dressHand(m.Lang, &table.House[0], m.View.House[0])
		for at := range m.View.Seats {
			dressSeat(table, m, at, insuring)
		}
	}
	if table.Stage == scene.Settled {
		explainResult(table, m, rules)
	}
	if table.Stage == scene.Playing && insuring {
		table.Asked = m.Lang.Say("blackjack.asked-insurance")
		table.Goal = m.Lang.Say("blackjack.goal-insurance")
	}
	if duplicate, ok := m.Table.(*duplicateTable); ok && table.Stage == scene.Settled {
		duplicate.addPlays(table.Tournament, m)
	}
	play.OfferHint(table, m)
	if table.Stage == scene.Settled && !m.InContest {
		table.Actions = append(table.Actions, game.Link(m.Lang.Say("button.review"), "review"))
	}
}
