package state

import (
	"hash/maphash"
	"strings"

	"croupier/games"
	"croupier/store"
)

// Via is where the players of a table's round have been acting from.
type Via string

// Via is empty for a round that nobody has acted in.
const (
	// ViaPage means that all of them are on the live page, and ViaChat that someone is in the chat.
	ViaPage Via = "page"
	ViaChat Via = "chat"
)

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
