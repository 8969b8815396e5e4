package state

import (
	"context"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
	"croupier/bot/internal/game"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/store"
)

// Schema is what the records depend on: the games that are offered, and the languages.
type Schema struct {
	Games   game.List
	Catalog *text.Catalog
	// Kinds are the records that the games keep.
	Kinds []Kind

	// communities are the latest records of communities, by their JSON. They are copied and never changed.
	communities *lru.Cache[string, *Community]
}

const communitiesDecoded = 2048

// Keeper is a game that keeps records of its own. They are backed up, and cleared of a person by /forget.
type Keeper interface{ RecordKinds() []Kind }

// Kind describes a game's own records.
type Kind struct {
	// Prefix ends in a slash. It starts each record's key, and unless the kind is Shared the player's id ends it.
	Prefix string
	New    func() Record
	// Shared records are the whole community's. Forget, if set, clears them of a person.
	Shared bool
	Forget func(*Tx, games.Player)
	// Prefetched records are read with the player's others, at every command.
	Prefetched bool
	// Serve is run, outside any transaction, when a record falls due. Job is its name in the metrics.
	Serve func(context.Context, *Runner, store.Job) error
	Job   string
	// Replan, if set, is run when the settings have changed.
	Replan func(tx *Tx, before *settings.Settings)
	// Accuracy, if set, returns the tallies in a player's record, which outlast /forget.
	Accuracy func(*Tx, games.Player) Tallies
}

// NewSchema returns the schema of some games.
func NewSchema(offered game.List, catalog *text.Catalog) *Schema {
	communities, _ := lru.New[string, *Community](communitiesDecoded) // It fails only on a size below 1.
	schema := &Schema{Games: offered, Catalog: catalog, communities: communities}
	for _, g := range offered {
		if keeper, keeps := g.(Keeper); keeps {
			schema.Kinds = append(schema.Kinds, keeper.RecordKinds()...)
		}
	}
	return schema
}

// Records gives a game its own records, and nothing else of the transaction.
type Records struct{ tx *Tx }

// Records returns the games' way to their records.
func (tx *Tx) Records() Records { return Records{tx} }

// Open returns a record of a Kind, which starts as the zero value.
func Open[T any, R pointer[T]](records Records, key string) R {
	record, _ := open[T, R](records.tx, key, nil)
	return record
}

// PlayerKeys returns the keys of the records that settling a player's round changes.
func (s *Schema) PlayerKeys(id games.Player) []string {
	keys := []string{PlayerKey(id), historyKey(id)}
	for _, kind := range s.Kinds {
		if kind.Prefetched {
			keys = append(keys, kind.Prefix+string(id))
		}
	}
	return keys
}

// PlaceKeys returns the keys that an action in a channel may need.
func (s *Schema) PlaceKeys(place chat.Place) []string {
	keys := []string{ledgerKey, OutboxKey(place.Chat), TableKey(place, TournamentSlot)}
	for _, id := range s.Games.IDs() {
		keys = append(keys, TableKey(place, Slot(id)))
	}
	return keys
}

// HasSlot reports whether a channel has such a table.
func (s *Schema) HasSlot(slot Slot) bool {
	return slot == TournamentSlot || slot == UpcomingSlot || s.Games.Find(game.ID(slot)) != nil
}

// blankFor returns an empty record of the type that a key holds, or nil for a type that has no chips and no timer.
func (s *Schema) blankFor(key string) Record {
	for _, kind := range s.Kinds {
		if strings.HasPrefix(key, kind.Prefix) {
			return kind.New()
		}
	}
	switch {
	case key == CommunityKey:
		return &Community{}
	case key == ledgerKey:
		return &Ledger{}
	case strings.HasPrefix(key, playerPrefix):
		return &Player{}
	case strings.HasPrefix(key, TablePrefix):
		return &Table{}
	case strings.HasPrefix(key, LatestPrefix):
		return &Latest{}
	case strings.HasPrefix(key, OutboxPrefix):
		return &Outbox{}
	default:
		return nil
	}
}
