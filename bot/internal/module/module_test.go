package module_test

import (
	"slices"
	"strings"
	"testing"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/module"
	"croupier/bot/internal/modules"
)

type takenNames struct {
	state.Untimed
	Hints bool `json:"hints"`
	inner
}

type inner struct {
	Next state.Instant `json:"next_tournament"`
}

func (*takenNames) Fields(game.List, chat.Place) []settings.Field { return nil }

func TestAModuleThatWouldSpoilTheDataIsRefused(t *testing.T) {
	record := state.New[takenNames]
	for want, added := range map[string]module.Module{
		`"hints" is stored twice`:           {Settings: &settings.Section{Defaults: func(game.List) settings.Values { return &takenNames{} }}},
		`"next_tournament" is stored twice`: {Part: record},
		`"player/" and "player/" overlap`:   {Records: []state.Kind{{Prefix: "player/", New: record}}},
		`"player/" and "player/x" overlap`:  {Records: []state.Kind{{Prefix: "player/x", New: record}}},
		`"losses" must end in a slash`:      {Records: []state.Kind{{Prefix: "losses", New: record, Personal: true}}},
	} {
		_, err := module.Assemble(append(slices.Clone(modules.All), added), nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
}
