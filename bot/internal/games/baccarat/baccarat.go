// Package baccarat is baccarat's chat side: its commands, settings, scene and words.
package baccarat

import (
	"embed"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/odds"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/module"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
	"croupier/games/computer"
)

const id game.ID = "baccarat"

// Game is baccarat. It is also a game.Gate and an odds.Quoter.
type Game struct{}

var (
	_ game.Gate   = Game{}
	_ odds.Quoter = Game{}
)

var info = game.Info{
	ID:              id,
	BetCommand:      "baccarat",
	Spots:           baccarat.Rules{Sides: true}.Spots(),
	DefaultSpot:     baccarat.Banker,
	Sides:           [2]games.Spot{baccarat.Banker, baccarat.Player},
	HouseSpots:      []games.Spot{baccarat.Player, baccarat.Banker},
	Colours:         map[games.Spot]chat.Colour{baccarat.Banker: chat.Red, baccarat.Player: chat.Blue, baccarat.Tie: chat.Green},
	Goal:            "baccarat.goal",
	Strategies:      []games.Strategy{computer.Flat, computer.Martingale},
	NextComputer:    computer.Next,
	Dealing:         cards.Around,
	TournamentSeats: baccarat.MaxSeats,
}

// Info implements game.Game.
func (Game) Info() game.Info { return info }

//go:embed words
var words embed.FS

// Module is the game, with its commands.
var Module = module.Module{
	Game:  Game{},
	Words: words,
	Hooks: badgeHooks,
	Commands: []command.Spec{
		{
			Name: "baccarat", Section: id.Title(), Private: true, Who: command.WalletHolder, Play: command.Bet,
			New: command.New[bet], Unnamed: new(info.SpotChoices()),
		},
		{Name: "roads", Section: id.Title(), Where: command.Standalone, View: command.Serves, New: command.New[roads]},
		{Name: "baccarat", Parent: odds.Parent, New: command.New[spotOdds]},
		{Name: "roads", Parent: odds.Parent, New: command.New[roadOdds]},
		{Name: "baccarat", Parent: simulation.Parent, New: command.New[sim]},
	},
}
