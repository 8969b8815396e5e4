// Package boards keeps the leaderboards, shows them on request, and says when a scheduled post is due.
package boards

import (
	"embed"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/module"
)

//go:embed words
var words embed.FS

// Module is the leaderboards, their schedule and their seasons.
var Module = module.Module{
	Words:    words,
	Settings: &section,
	Records:  []state.Kind{{Prefix: rivalsPrefix, New: state.New[rivals], Personal: true}},
	Part:     state.New[calendar],
	Hooks: []state.Hook{
		state.On(scoreRound), state.On(scoreTitles), state.On(scoreDuel),
		state.On(rerank), state.On(forget), state.On(restoreLosses), state.On(eraseRival),
		state.On(replan), state.On(bringForward), state.On(keepSchedule),
	},
	Commands: []command.Spec{
		{Name: "leaderboard", Section: command.ChipsSection, Open: command.ToBanned, View: command.Serves, New: command.New[board]},
		{Name: "season", Section: command.AdminSection, Private: true, Who: command.Admin, New: command.New[season]},
	},
}
