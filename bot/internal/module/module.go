// Package module is the one shape of a game or a feature, and puts a list of them together.
package module

import (
	"io/fs"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/text"
)

// Module is a game or a feature. Any field may be left out.
type Module struct {
	// Game is set if the module is one.
	Game game.Game
	// Words has a folder "words", and in that a folder for each language.
	Words    fs.FS
	Commands []command.Spec
	// Settings is a feature's own page under /settings. A game's are its rules.
	Settings *settings.Section
	// Records are its kinds of record, with their jobs.
	Records []state.Kind
	// Part returns its empty part of the community's own record.
	Part func() state.Record
	// Contests are the tables that it adds to every channel.
	Contests []game.ContestSlot
	// Layouts say what the scenes of those tables show.
	Layouts []caption.Layout
	// Hooks hear of the others' events, such as dealer.RoundSettled and bank.Forgetting.
	Hooks []state.Hook
}

// core is what every module stands on.
var core = []Module{
	{Words: text.Core},
	{Words: settings.Words},
	{Records: bank.Kinds, Part: state.New[bank.Resets], Hooks: bank.Hooks},
	{Records: dealer.Kinds, Hooks: dealer.Hooks},
	{Records: tables.Kinds, Hooks: tables.Hooks},
	{Records: outbox.Kinds, Hooks: outbox.Hooks},
	{Part: state.New[command.Visit]},
}

// Set is some modules, put together. It is never changed, so every bot in a process shares one.
type Set struct {
	*state.Schema
	Reader   *parse.Reader
	Commands *command.Table
	// Words are where the catalog was read from, the core first.
	Words []fs.FS
}

// Assemble puts modules together. Everyday are the commands that the menus lead with, after each game's bet.
func Assemble(listed []Module, everyday []string) (*Set, error) {
	var declared state.Declared
	var words []fs.FS
	var specs []command.Spec
	var bets []string
	for _, m := range slices.Concat(core, listed) {
		if m.Game != nil {
			declared.Games = append(declared.Games, m.Game)
			bets = append(bets, m.Game.Info().BetCommand)
		}
		if m.Words != nil {
			words = append(words, m.Words)
		}
		if m.Settings != nil {
			declared.Sections = append(declared.Sections, m.Settings)
		}
		if m.Part != nil {
			declared.Parts = append(declared.Parts, m.Part)
		}
		specs = append(specs, m.Commands...)
		declared.Kinds = append(declared.Kinds, m.Records...)
		declared.Contests = append(declared.Contests, m.Contests...)
		declared.Layouts = append(declared.Layouts, m.Layouts...)
		declared.Hooks = append(declared.Hooks, m.Hooks...)
	}
	slices.SortStableFunc(declared.Sections, func(a, b *settings.Section) int { return a.Order - b.Order })
	catalog, err := text.NewCatalog(words...)
	if err != nil {
		return nil, err
	}
	schema, err := state.NewSchema(declared, catalog)
	if err != nil {
		return nil, err
	}
	set := &Set{Schema: schema, Reader: parse.NewReader(catalog), Words: words}
	set.Commands, err = command.NewTable(set.Schema, set.Reader, specs, slices.Concat(bets, everyday))
	return set, err
}
