package state

import (
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Schema is what the records depend on: the games that are offered, the languages, and the platforms.
type Schema struct {
	Games   game.List
	Catalog *text.Catalog
	// Kinds are the records that the games keep.
	Kinds []Kind
	// Limits returns what a message can hold on a place's platform.
	Limits func(chat.Place) chat.Limits

	// communities holds communities' decoded records, keyed by their JSON. They are copied and never changed.
	communities *lru.Cache[string, *Community]
}

const communitiesDecoded = 2048

// NewSchema returns the schema of some games.
func NewSchema(offered game.List, catalog *text.Catalog) *Schema {
	communities, _ := lru.New[string, *Community](communitiesDecoded) // It fails only on a size below 1.
	schema := &Schema{Games: offered, Catalog: catalog, communities: communities}
	schema.Limits = func(chat.Place) chat.Limits { return chat.NoLimits() }
	for _, g := range offered {
		if keeper, keeps := g.(Keeper); keeps {
			schema.Kinds = append(schema.Kinds, keeper.RecordKinds()...)
		}
	}
	return schema
}

// WithLimits returns a copy of the schema for one bot's platforms.
func (s *Schema) WithLimits(limits func(chat.Place) chat.Limits) *Schema {
	limited := *s
	limited.Limits = limits
	return &limited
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

// blankFor returns an empty record of the type that a key holds. It returns nil for an unknown type, and for the
// bot's own types that have no chips and no timer.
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
