package state

import (
	"time"

	"croupier/bot/internal/output/scene"
	"croupier/games"
)

// LatestPrefix starts the key of a Latest, and its table's key ends it.
const LatestPrefix = "latest/"

// latestLife is long enough for a phone to wake up, and keeps nobody's name for longer.
const latestLife = 10 * time.Minute

// Latest is a table's last result, kept for the live page. The chat's copy is gone once it is posted.
type Latest struct {
	At Instant `json:"at,omitempty"`
	// Results are those of one transaction, such as a tournament's last hand and its end.
	Results []Result `json:"results,omitempty"`
	WaitStamp
}

// Waits implements Waiter.
func (l *Latest) Waits(yield func(*Instant) bool) { yield(&l.At) }

// Result is a scene, and each player's part in it.
type Result struct {
	Scene *scene.Table          `json:"scene"`
	Parts map[games.Player]Part `json:"parts,omitempty"`
}

// Part is what a result was for one player.
type Part struct {
	// Seat is the player's index among the scene's seats, or -1.
	Seat int `json:"seat"`
	// Hands are set where the scene leaves them out, and Net if the result is of a round.
	Hands []scene.Hand `json:"hands,omitempty"`
	Net   *games.Chips `json:"net,omitempty"`
}

// Due returns when the record is deleted.
func (l *Latest) Due() Instant {
	if l.At == 0 {
		return 0
	}
	return l.At.Add(latestLife)
}

// Latest returns the record that has a key.
func (tx *Tx) Latest(key string) *Latest {
	return open[Latest](tx, key)
}

// KeepLatest records a result for the live page, if that is on.
func (tx *Tx) KeepLatest(table *Table, shown *scene.Table) {
	if tx.Door == nil {
		return
	}
	key := LatestPrefix + table.Key()
	if tx.findOpen(key) == nil {
		// What it held before is of no use, and would cost a round trip to read.
		blank := func() Record { return &Latest{} }
		tx.records = append(tx.records, &openRecord{key: key, value: &Latest{At: tx.Now}, blank: blank})
	}
	latest := tx.Latest(key)
	latest.Results = append(latest.Results, Result{Scene: shown, Parts: partsIn(shown)})
}

// partsIn keeps what a stored scene loses: whose each seat is, and the players that it does not list.
func partsIn(shown *scene.Table) map[games.Player]Part {
	parts := map[games.Player]Part{}
	for _, seat := range shown.Everyone {
		parts[seat.Player] = Part{Seat: -1, Hands: seat.Hands, Net: &seat.Net}
	}
	for at, seat := range shown.Seats {
		part := parts[seat.Player]
		part.Seat = at
		if len(seat.Hands) > 0 {
			part.Hands = nil
		}
		parts[seat.Player] = part
	}
	return parts
}
