package bank

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/games"
	"croupier/games/cards"
	"croupier/games/luck"
)

// RoundsOnAPage is how many rounds a History holds, and each archive behind it.
const RoundsOnAPage = 8

// History is a player's totals and latest rounds.
type History struct {
	state.Untimed
	// Rounds is oldest first, and Earlier counts those that it has let go since there have been archives.
	Rounds      []Round           `json:"rounds,omitempty"`
	Earlier     int               `json:"earlier,omitempty"`
	Totals      map[game.ID]Total `json:"totals,omitempty"`
	Tournaments Total             `json:"tournaments,omitzero"`
	Titles      int               `json:"titles,omitempty"`
	// Luck has only the rounds whose chances were known, and none from before it was kept.
	Luck map[game.ID]luck.Tally `json:"luck,omitempty"`
	// Since is what has moved the wallet since the latest round.
	Since Flows `json:"since,omitzero"`
}

// Flows sums the chips that came or went between two rounds. Those that went are negative.
type Flows struct {
	Daily    games.Chips `json:"daily,omitempty"`
	Received games.Chips `json:"received,omitempty"`
	Given    games.Chips `json:"given,omitempty"`
	Granted  games.Chips `json:"granted,omitempty"`
	Taken    games.Chips `json:"taken,omitempty"`
	Reset    games.Chips `json:"reset,omitempty"`
	Spent    games.Chips `json:"spent,omitempty"`
}

// Total sums a player's rounds of one game.
type Total struct {
	Rounds int         `json:"rounds"`
	Net    games.Chips `json:"net"`
}

// Round is one player's view of a settled round.
type Round struct {
	At   state.Instant `json:"at"`
	Game game.ID       `json:"game"`
	// Number is the one that the table showed. Balance is all the player's chips once the round was paid.
	// Older records have neither.
	Number  int          `json:"number,omitempty"`
	Balance *games.Chips `json:"balance,omitempty"`
	// Before is what moved the wallet between the last round and this one.
	Before Flows `json:"before,omitzero"`
	// Own are the player's hands, and Against those that decided the result.
	Own     [][]cards.Card `json:"own,omitempty"`
	Against [][]cards.Card `json:"against,omitempty"`
	// Wagers are kept where there is a choice of spots.
	Wagers []games.Wager `json:"wagers,omitempty"`
	Sides  []SideBet     `json:"sides,omitempty"`
	// Why has the lines of the result that explained the player's part, in phrases.
	Why []string `json:"why,omitempty"`
	// Place and Entrants are set for a whole tournament, whose Net is the prize less the buy-in.
	Place    int         `json:"place,omitempty"`
	Entrants int         `json:"entrants,omitempty"`
	Net      games.Chips `json:"net"`
	// Duel says that the tournament was one.
	Duel bool `json:"duel,omitempty"`
}

// SideBet is how one side bet went. Made is its label, and its Net is part of the round's.
type SideBet struct {
	Spot  games.Spot  `json:"spot"`
	Stake games.Chips `json:"stake"`
	Made  string      `json:"made"`
	Net   games.Chips `json:"net"`
}

const historyPrefix = "history/"

// HistoryKey returns the key of a History.
func HistoryKey(id games.Player) string { return historyPrefix + string(id) }

// History returns a player's history.
func (w Wallets) History(id games.Player) *History {
	return state.Open[History](w.tx, HistoryKey(id))
}

// IsNewTo reports whether a player has yet to finish a round of a game.
func (w Wallets) IsNewTo(id games.Player, played game.ID) bool {
	return w.History(id).Totals[played].Rounds == 0
}

func (h *History) played() int { return h.Earlier + len(h.Rounds) }

// Explain gives the latest round its reasons. Its result is worded only once it has been recorded.
func (h *History) Explain(why []string) { h.Rounds[len(h.Rounds)-1].Why = why }

func (h *History) add(round Round) {
	round.Before = h.Since
	h.Since = Flows{}
	dropped := max(0, len(h.Rounds)+1-RoundsOnAPage)
	h.Earlier += dropped
	h.Rounds = append(h.Rounds[dropped:], round)
	if round.Duel {
		return
	}
	if round.Place > 0 {
		h.Tournaments = h.Tournaments.plus(round)
		return
	}
	if h.Totals == nil {
		h.Totals = map[game.ID]Total{}
	}
	h.Totals[round.Game] = h.Totals[round.Game].plus(round)
}

func (t Total) plus(round Round) Total { return Total{Rounds: t.Rounds + 1, Net: t.Net + round.Net} }
