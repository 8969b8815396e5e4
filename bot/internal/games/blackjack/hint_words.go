package blackjack

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/internal/markup"
)

const (
	// exampleBet is what a typed hand is valued on. Its chips are also percentages.
	exampleBet = 100 * games.Chip
	// alertLength is the most that a pop-up holds.
	alertLength = 200
)

// advise gives the best move and the reason for it, and then what each move is worth. The values come best first.
// The shell is for those who want the figures, and has them first.
func (h *hint) advise(r *command.Report, position, why string, values []exact.Value) {
	worths := format.Each(values, func(value exact.Value) string {
		return r.Lang.Say(game.MoveKey(value.Move)) + " " + h.writeValue(r, value.EV)
	})
	worths[0] = format.Bold(worths[0])
	if r.InShell {
		r.Add(position)
		r.Add("⭐ " + strings.Join(worths, "\n"))
		r.Add(why)
		return
	}
	lead := r.Lang.Say("hint.lead", text.Var("move", game.MoveKey(values[0].Move)), text.Var("why", why))
	heading := r.Lang.Say("hint.on-bet", text.Var("bet", h.bet))
	h.showHand(r.Sheet)
	r.ShowOnPage(scene.Block{Kind: scene.Banner, Words: "⭐ " + r.Lang.Say(game.MoveKey(values[0].Move))}, lead)
	r.ShowOnPage(scene.Block{Kind: scene.Note, Words: why}, position)
	r.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: heading}, heading)
	r.ShowOnPage(h.listValues(r, values), worths...)
	if r.OnPage && h.atTable {
		r.Buttons = [][]chat.Button{{game.Link(r.Lang.Say("chart.title"), "chart"), game.Link(r.Lang.Say("count.title"), "count")}}
	}

	// A pop-up is over the table, so it needs no position. It drops the worst moves, since a figure cut short would mislead.
	r.Alert = lead + "\n" + heading
	for _, worth := range worths {
		longer := r.Alert + "\n" + worth
		if markup.Length(markup.Strip(longer)) > alertLength {
			break
		}
		r.Alert = longer
	}
}

// showHand heads the page's sheet with the cards at the table, or with the totals of a hand that was asked about.
func (h *hint) showHand(sheet *scene.Sheet) {
	if h.dealt == nil {
		sheet.Head("hint.title", nameTotals(sheet.Lang, h.situations[0].Hand, h.situations[0].Up))
		return
	}
	sheet.Head("hint.title")
	sheet.ShowOnPage(scene.Block{Kind: scene.Cards, Hands: h.dealt})
}

// nameTotals names no card, since a value of 10 may have been a queen.
func nameTotals(lang *text.Language, hand []int, up int) string {
	return lang.Say("hint.versus", text.Var("total", phrase.Total(lang, blackjack.Sum(hand...))), text.Var("up", phrase.Value(up)))
}

// showDealt marks the asker's hand as the one being decided, so that the page drops the hint when the hand moves on.
func showDealt(lang *text.Language, dealer, own games.Hand) []scene.Hand {
	return []scene.Hand{
		{Spot: lang.Say("table.dealer"), Cards: dealer.Cards, Hidden: dealer.Hidden},
		{Spot: lang.Say("page.you"), Cards: own.Cards, Figure: phrase.Total(lang, blackjack.TotalOf(own.Cards)), Active: true},
	}
}

func (h *hint) listValues(r *command.Report, values []exact.Value) scene.Block {
	list := scene.Block{Kind: scene.List}
	var worths []float64
	for _, value := range values {
		worths = append(worths, value.EV)
	}
	for at, meter := range scene.Compared(worths...) {
		list.Rows = append(list.Rows, scene.Row{
			Name:   r.Lang.Say(game.MoveKey(values[at].Move)),
			Value:  h.writeValue(r, worths[at]),
			Gain:   format.Round(worths[at] * h.bet.Float()),
			Meter:  meter,
			Marked: at == 0,
		})
	}
	return list
}

// writeValue writes what a move wins on average: in chips, or in the shell, which has none, as a share of the bet.
func (h *hint) writeValue(r *command.Report, ev float64) string {
	if r.InShell {
		return format.Edge(ev, 2)
	}
	return format.Net(format.Round(ev * h.bet.Float()))
}
