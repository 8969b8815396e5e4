// Package runs is contests that their entrants play alone, each in a private view and in their own time. A tournament
// with a window, the daily challenge and a duel are its three uses, and each says what its group is told.
//
// An Event has the terms, the chips and the leaders, and does not grow with its field. Each entrant's Run is a table of
// its own, so a move costs the same in a field of any size. The runs are read together only to remind and to close.
package runs

import (
	"embed"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/module"
	"croupier/bot/internal/output/caption"
	"croupier/games"
)

//go:embed words
var words embed.FS

// Module is the events, their runs and their jobs. It has no command of its own.
var Module = module.Module{
	Words:    words,
	Contests: []game.ContestSlot{{Name: string(slot), Title: "view.tab", New: newRun, Personal: true}},
	Layouts:  []caption.Layout{layOut},
	Records: []state.Kind{
		{Prefix: eventPrefix, New: state.New[Event], NamesAnyone: true, Expire: expireEvent},
		{Prefix: entriesPrefix, New: state.New[entries], Personal: true},
		{Prefix: registerKey, New: state.New[register]},
	},
	Hooks: []state.Hook{state.On(forget), state.On(erase)},
}

// Changed is fired when an event's field or its leaders have.
type Changed struct{ Event *Event }

// Finished is fired when a run has been played to its end, before that is shown.
type Finished struct {
	Event *Event
	Run   *Run
}

// Showing is fired as a run's scene is built, for its use to add notes and buttons.
type Showing struct {
	*scenebuilder.Builder
	Event *Event
	Run   *Run
}

// Reminding is fired once, some time before an event closes, if any of its entrants has not finished.
type Reminding struct {
	Event      *Event
	Unfinished []games.Player
}
