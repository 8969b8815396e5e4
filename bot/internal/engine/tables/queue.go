package tables

import (
	"slices"

	"croupier/bot/internal/engine/state"
	"croupier/games"
)

// Queued is a bet that waits for a seat. It holds no chips until it has one.
type Queued struct {
	Player games.Player  `json:"player"`
	Wagers []games.Wager `json:"wagers"`
	Mode   string        `json:"mode,omitempty"`
	Since  state.Instant `json:"since"`
}

// QueuePlace returns a player's place in the queue for a seat, from 1, or 0.
func (t *Table) QueuePlace(player games.Player) int {
	return 1 + slices.IndexFunc(t.Queue, func(q Queued) bool { return q.Player == player })
}

// WaitingWagers returns a player's bets on the next round, or those with which they wait for a seat.
func (t *Table) WaitingWagers(player games.Player) []games.Wager {
	if place := t.QueuePlace(player); place > 0 {
		return t.Queue[place-1].Wagers
	}
	return t.View().Waiting.Of(player).Wagers
}
