package state

import (
	"reflect"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Declared is all that the modules have declared of their records.
type Declared struct {
	Games    game.List
	Contests []game.ContestSlot
	Sections []*settings.Section
	Kinds    []Kind
	// Parts each return an empty part of the community's own record.
	Parts   []func() Record
	Hooks   []Hook
	Layouts []caption.Layout
}

// Schema is what the records depend on: the modules, the languages, and the platforms.
type Schema struct {
	Declared
	Catalog *text.Catalog
	// Limits returns what a message can hold on a place's platform.
	Limits func(chat.Place) chat.Limits

	// communityShape is the type that a community's record is stored as.
	communityShape reflect.Type
	// chosen holds decoded settings, keyed by their JSON. They are copied and never changed.
	chosen *lru.Cache[string, *settings.Settings]
}

const settingsDecoded = 2048

// NewSchema returns the schema of some modules.
func NewSchema(declared Declared, catalog *text.Catalog) (*Schema, error) {
	chosen, _ := lru.New[string, *settings.Settings](settingsDecoded) // It fails only on a size below 1.
	declared.Kinds = append(declared.Kinds, Kind{Prefix: CommunityKey, New: New[Community], Watched: true})
	schema := &Schema{
		Declared:       declared,
		Catalog:        catalog,
		Limits:         func(chat.Place) chat.Limits { return chat.NoLimits() },
		communityShape: shapeOf(new(Community).makeParts(declared.Parts)),
		chosen:         chosen,
	}
	return schema, schema.check()
}

// WithLimits returns a copy of the schema for one bot's platforms.
func (s *Schema) WithLimits(limits func(chat.Place) chat.Limits) *Schema {
	limited := *s
	limited.Limits = limits
	return &limited
}

// Writer returns what puts any module's scenes into words and blocks.
func (s *Schema) Writer() caption.Writer {
	return caption.Writer{Catalog: s.Catalog, Layouts: s.Layouts}
}

// DefaultSettings returns those of a new community.
func (s *Schema) DefaultSettings() *settings.Settings { return settings.Default(s.Games, s.Sections) }

// PlayerKeys returns the keys of the records that settling a player's round changes.
func (s *Schema) PlayerKeys(id games.Player) (keys []string) {
	for _, kind := range s.Kinds {
		if kind.Prefetched {
			keys = append(keys, kind.Prefix+string(id))
		}
	}
	return keys
}

// PlaceKeys returns the keys that an action in a channel may need.
func (s *Schema) PlaceKeys(place chat.Place) (keys []string) {
	for _, kind := range s.Kinds {
		if kind.InPlace != nil {
			keys = append(keys, kind.InPlace(s, place)...)
		}
	}
	return keys
}

// ContestSlot returns the contest's slot that has a name, or nil.
func (s *Schema) ContestSlot(name string) *game.ContestSlot {
	if at := slices.IndexFunc(s.Contests, func(slot game.ContestSlot) bool { return slot.Name == name }); at >= 0 {
		return &s.Contests[at]
	}
	return nil
}

// HasSlot reports whether a channel has such a table.
func (s *Schema) HasSlot(name string) bool {
	return s.ContestSlot(name) != nil || s.Games.Find(game.ID(name)) != nil
}

// KindOf returns the kind of record that a key holds. It is the zero Kind if no module has declared one.
func (s *Schema) KindOf(key string) Kind {
	if at := slices.IndexFunc(s.Kinds, func(kind Kind) bool { return kind.holds(key) }); at >= 0 {
		return s.Kinds[at]
	}
	return Kind{}
}
