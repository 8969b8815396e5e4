package tables

import (
	"time"

	"croupier/bot/internal/engine/state"
)

const (
	// SleepAfter is how many empty rounds in a row send a hosted table to sleep.
	SleepAfter = 3
	// longestSleep is how long afterwards a bet wakes it. A later one starts an ordinary round.
	longestSleep = time.Hour
)

// Hosting is the record of a table that deals round after round by itself.
type Hosting struct {
	// Starter is the pseudonym of who began it, or empty if a schedule did.
	Starter string `json:"starter"`
	// Mode is the variant that every round plays, in a game that has them.
	Mode string `json:"mode,omitempty"`
	// Rounds is how many are to be dealt, or 0 for no end. Dealt counts those that have been.
	Rounds int `json:"rounds,omitempty"`
	Dealt  int `json:"dealt,omitempty"`
	// Window times the betting, once the chat has seen it open. It is zero while a round is played.
	Window Clock `json:"window,omitzero"`
	// Empty counts the windows in a row that took no bet.
	Empty int `json:"empty,omitempty"`
	// Slept is when the table fell asleep, or 0 while it is awake.
	Slept state.Instant `json:"slept,omitempty"`
	// Paused says that it sleeps only until a tournament of its game is over.
	Paused bool `json:"paused,omitempty"`
}

// Wake has the table deal again, with no empty rounds against it.
func (h *Hosting) Wake() {
	h.Slept = 0
	h.Empty = 0
	h.Paused = false
}

// Lapsed reports whether the table has slept for too long to be woken.
func (h *Hosting) Lapsed(now state.Instant) bool {
	return h.Slept != 0 && !h.Paused && h.Slept.Add(longestSleep) < now
}

// DealsItself reports whether the table is dealing by itself just now.
func (t *Table) DealsItself() bool { return t.Host != nil && t.Host.Slept == 0 }
