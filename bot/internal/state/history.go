package state

import (
	"croupier/bot/internal/settings"
	"croupier/games"
	"croupier/games/cards"
)

// RoundsKept is how many rounds a player's history holds.
const RoundsKept = 8

// History is a player's totals and latest rounds.
type History struct {
	untimed
	// Rounds is oldest first.
	Rounds      []Round                 `json:"rounds,omitempty"`
	Totals      map[settings.Game]Total `json:"totals,omitempty"`
	Tournaments Total                   `json:"tournaments,omitzero"`
	Titles      int                     `json:"titles,omitempty"`
}

// Total sums a player's rounds of one game.
type Total struct {
	Rounds int         `json:"rounds"`
	Net    games.Chips `json:"net"`
}

// Round is one player's view of a settled round.
type Round struct {
	At   Instant       `json:"at"`
	Game settings.Game `json:"game"`
	// Own are the player's hands, and Against those that decided the result.
	Own     [][]cards.Card `json:"own,omitempty"`
	Against [][]cards.Card `json:"against,omitempty"`
	// Wagers are kept where there is a choice of spots.
	Wagers []games.Wager `json:"wagers,omitempty"`
	// Place and Entrants are set for a whole tournament, whose Net is the prize less the buy-in.
	Place    int         `json:"place,omitempty"`
	Entrants int         `json:"entrants,omitempty"`
	Net      games.Chips `json:"net"`
}

// HistoryKey returns the key of a History.
func HistoryKey(id games.Player) string { return "history/" + string(id) }

// History returns a player's history.
func (tx *Tx) History(id games.Player) *History {
	history, _ := open[History](tx, HistoryKey(id), nil)
	return history
}

// Add records a round.
func (h *History) Add(round Round) {
	h.Rounds = append(h.Rounds[max(0, len(h.Rounds)+1-RoundsKept):], round)
	if round.Place > 0 {
		h.Tournaments = Total{h.Tournaments.Rounds + 1, h.Tournaments.Net + round.Net}
		return
	}
	if h.Totals == nil {
		h.Totals = map[settings.Game]Total{}
	}
	total := h.Totals[round.Game]
	h.Totals[round.Game] = Total{total.Rounds + 1, total.Net + round.Net}
}
