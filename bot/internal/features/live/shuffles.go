package live

import (
	"crypto/sha256"
	"encoding/hex"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
	"croupier/games/cards"
)

// CommitShoes fixes the first seed of each game's table in a channel, so that a page has its commitment before any bet.
func CommitShoes(tx *state.Tx, place chat.Place) {
	var keys []string
	for _, id := range tx.Games.IDs() {
		keys = append(keys, tables.Key(place, tables.Slot(id)))
	}
	tx.Fetch(keys...)
	for _, id := range tx.Games.IDs() {
		tables.Open(tx, place, tables.Slot(id)).Own.Shoe().Commit(tx.Source)
	}
}

// ShufflesOf returns the commitments of a table, and none of its seeds.
func ShufflesOf(tx *state.Tx, table *tables.Table) *scene.Shuffles {
	const idBytes = 8
	shoe, id := table.Own.Shoe(), sha256.Sum256([]byte(tx.ID+" "+table.Key()))
	shown := &scene.Shuffles{
		Table:     hex.EncodeToString(id[:idBytes]),
		Dealing:   tx.Games.Find(table.Game).Info().Dealing,
		SettledIn: shoe.Shuffles - len(table.View().Shuffles),
	}
	if table.Duplicate {
		shown.Dealing = cards.Shared
	}
	if shoe.NextSeed != (cards.Seed{}) {
		shown.Next = scene.Shuffle{Number: shoe.Shuffles + 1, Commitment: shoe.NextSeed.Commitment(), Salt: shoe.Salt()}
	}
	for _, notice := range shoe.Since(0) {
		shown.Secret = append(shown.Secret, scene.Shuffle(notice))
	}
	return shown
}
