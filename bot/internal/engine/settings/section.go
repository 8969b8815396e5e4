package settings

import (
	"reflect"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
)

// Section is a feature's own page of settings. Their keys are its name, a dot and their own names.
type Section struct {
	Name  string
	Title text.Key
	// Order places the page among those of the other features.
	Order int
	// OnlyRead marks scheduled posts that have nothing to press, and so may be made in a channel that is closed to play.
	OnlyRead bool
	// Needs, if set, is a game without which the feature does nothing.
	Needs game.ID
	// Defaults returns a new copy of the values that a community starts with.
	Defaults func(game.List) Values
}

// Values is a pointer to a struct of a section's settings. Its members are stored beside those of Settings, and so
// need JSON names that no other has, and no omitempty.
type Values interface {
	// Fields binds them. Here is the place that the admin is typing in.
	Fields(offered game.List, here chat.Place) []Field
}

// Scheduled values have a schedule, which is kept in a channel that is open.
type Scheduled interface{ When() *Schedule }

// Checked values depend on the other settings, or on what a release offers.
type Checked interface {
	// Validate refuses what an admin has chosen, and CheckStored what a newer release has stored.
	Validate(*Settings) error
	CheckStored(*Settings) error
}

// Feature is a section with one community's values.
type Feature struct {
	*Section
	Values Values
}

// Of returns a feature's settings.
func Of[T any, V interface {
	*T
	Values
}](s *Settings) V {
	for _, feature := range s.Features {
		if own, ok := feature.Values.(V); ok {
			return own
		}
	}
	panic("no module has declared these settings")
}

// Clone returns a copy that keeps its values when a field is set, unless that is a game's rule.
func (s *Settings) Clone() *Settings {
	clone := *s
	clone.Channels = slices.Clone(s.Channels)
	clone.Features = slices.Clone(s.Features)
	for at, feature := range s.Features {
		values := reflect.New(reflect.TypeOf(feature.Values).Elem())
		values.Elem().Set(reflect.ValueOf(feature.Values).Elem())
		clone.Features[at].Values = values.Interface().(Values)
	}
	return &clone
}
