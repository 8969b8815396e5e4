// Package modules puts the games and the features together. Nothing else outside a game's own folder names it.
package modules

import (
	"io/fs"
	"slices"
	"sync"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/admin"
	"croupier/bot/internal/features/fair"
	"croupier/bot/internal/features/help"
	"croupier/bot/internal/features/host"
	"croupier/bot/internal/features/leaderboard"
	"croupier/bot/internal/features/live"
	"croupier/bot/internal/features/odds"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/features/standings"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/features/wallet"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// Game is a game's whole chat side.
type Game interface {
	game.Game
	Commands() []command.Spec
}

// features returns the commands that belong to no game.
func features() []command.Spec {
	return slices.Concat(
		tournament.Commands(),
		help.Commands(),
		play.Commands(),
		host.Commands(),
		live.Commands(),
		fair.Commands(),
		odds.Commands(),
		simulation.Commands(),
		admin.Commands(),
		wallet.Commands(),
		leaderboard.Commands(),
	)
}

// everyday are the commands that the menus lead with, after each game's bet. A phone shows about four at a time.
var everyday = []string{"daily", "balance", "leaderboard", "drill", "puzzle", "tournament", "host", "help"}

// Lineup is everything that the bot offers. It is never changed, so every bot in a process shares one.
type Lineup struct {
	*state.Schema
	Reader   *parse.Reader
	Commands *command.Table
	// Words are where the catalog was read from, the core first.
	Words []fs.FS
}

// Get returns the lineup of Games. It panics on a fault in the program's own files, which any test would meet.
var Get = sync.OnceValue(func() *Lineup {
	lineup, err := assemble(Games)
	if err != nil {
		panic(err)
	}
	return lineup
})

func assemble(listed []Game) (*Lineup, error) {
	words := []fs.FS{text.Core, settings.Words, host.Words, live.Words, leaderboard.Words, tournament.Words, wallet.Words}
	var offered game.List
	var specs []command.Spec
	var bets []string
	for _, g := range listed {
		offered = append(offered, g)
		words = append(words, g.Words())
		specs = append(specs, g.Commands()...)
		bets = append(bets, g.Info().BetCommand)
	}
	catalog, err := text.NewCatalog(words...)
	if err != nil {
		return nil, err
	}
	lineup := &Lineup{Schema: state.NewSchema(offered, catalog), Reader: parse.NewReader(catalog), Words: words}
	lineup.Kinds = append(lineup.Kinds, standings.Kinds()...)
	specs = append(specs, features()...)
	lineup.Commands, err = command.NewTable(lineup.Schema, lineup.Reader, specs, slices.Concat(bets, everyday))
	return lineup, err
}
