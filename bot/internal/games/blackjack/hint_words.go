package blackjack

import (
	"strings"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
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
	r.Add(lead)
	r.Add(position)
	r.Add(heading)
	r.Add(strings.Join(worths, "\n"))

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

// writeValue writes what a move wins on average: in chips, or in the shell, which has none, as a share of the bet.
func (h *hint) writeValue(r *command.Report, ev float64) string {
	if r.InShell {
		return format.Edge(ev, 2)
	}
	return format.Net(format.Round(ev * h.bet.Float()))
}
