package state

import (
	"hash/maphash"
	"strings"
	"time"

	"croupier/bot/internal/scene"
	"croupier/games"
	"croupier/store"
)

// Via is where the players of a table's round have been acting from.
type Via string

// A round that nobody has acted in has neither.
const (
	// ViaPage means that all of them are on the live page, and ViaChat that someone is in the chat.
	ViaPage Via = "page"
	ViaChat Via = "chat"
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
}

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
	latest, _ := open[Latest](tx, key, nil)
	return latest
}

// KeepLatest records a result for the live page, if that is on.
func (tx *Tx) KeepLatest(table *Table, shown *scene.Table) {
	if tx.Door == nil {
		return
	}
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
	key := LatestPrefix + table.Key()
	if tx.opened(key) == nil {
		// What it held before is of no use, and would cost a round trip to read.
		tx.open = append(tx.open, &opened{key: key, value: &Latest{At: tx.Now}, blank: func() Record { return &Latest{} }})
	}
	latest := tx.Latest(key)
	latest.Results = append(latest.Results, Result{Scene: shown, Parts: parts})
}

// isWatched reports whether a live page may show something of a record.
func isWatched(record store.Record) bool {
	key := record.Key
	return key == CommunityKey || strings.HasPrefix(key, TablePrefix) || strings.HasPrefix(key, playerPrefix)
}

var fingerprintSeed = maphash.MakeSeed()

// Fingerprint returns a number that changes whenever a record does, or 0 if the record has not been read.
func (tx *Tx) Fingerprint(key string) uint64 {
	if !tx.HasRead(key) {
		return 0
	}
	return maphash.Bytes(fingerprintSeed, tx.stored[key]) | 1
}

// ShutOut reports whether a person is banned or has left, and so may not use the live page.
func (w Wallets) ShutOut(id games.Player) bool { return w.Banned(id) || w.Of(id).Departed }
