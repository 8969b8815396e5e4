package blackjack

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack/exact"
)

// exampleBet is what a typed hand is valued on. Its chips are also percentages.
const exampleBet = 100 * games.Chip

// advise gives the best move and the reason for it, and then what each move is worth. The values come best first.
// The shell is for those who want the figures, and has them first.
func (h *hint) advise(r *command.Report, position, why string, values []exact.Value) {
	if r.InShell {
		worths := format.Each(values, func(value exact.Value) string {
			return r.Lang.Say(game.MoveKey(value.Move)) + " " + h.writeValue(r, value.EV)
		})
		worths[0] = format.Bold(worths[0])
		r.Add(position)
		r.Add("⭐ " + strings.Join(worths, "\n"))
		r.Add(why)
		return
	}
	advice := play.Advice{Why: why, Position: position, Heading: r.Lang.Say("hint.on-bet", text.Var("bet", h.bet))}
	for _, value := range values {
		advice.Choices = append(advice.Choices, play.Choice{Name: r.Lang.Say(game.MoveKey(value.Move)), Worth: h.inChips(value.EV)})
	}
	h.showHand(r.Sheet)
	advice.Show(r)
	if r.OnPage && h.atTable {
		r.Buttons = [][]chat.Button{{game.Link(r.Lang.Say("chart.title"), "chart"), game.Link(r.Lang.Say("count.title"), "count")}}
	}
}

// showHand heads the page's sheet with the cards that the hint is about.
func (h *hint) showHand(sheet *scene.Sheet) {
	hands := h.dealt
	if !h.atTable {
		hands = showTyped(sheet.Lang, h.hand)
	}
	sheet.Head("hint.title")
	sheet.ShowOnPage(scene.Block{Kind: scene.Cards, Hands: hands})
}

func (h *hint) inChips(ev float64) games.Chips { return format.Round(ev * h.bet.Float()) }

// writeValue writes what a move wins on average: in chips, or in the shell, which has none, as a share of the bet.
func (h *hint) writeValue(r *command.Report, ev float64) string {
	if r.InShell {
		return r.Lang.Figure(format.Edge(ev, 2))
	}
	return r.Lang.Figure(format.Net(h.inChips(ev)))
}
