// Package blackjack is blackjack's chat side: its commands, settings, scene and words. The parts that stand alone are in
// the folders below: the coach, the trainer, the charts, the simulator and the learner.
package blackjack

import (
	"embed"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/features/fair"
	"croupier/bot/internal/features/odds"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/wallet"
	"croupier/bot/internal/games/blackjack/charts"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/games/blackjack/learner"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/games/blackjack/simulator"
	"croupier/bot/internal/games/blackjack/trainer"
	"croupier/bot/internal/module"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
	"croupier/games/computer"
)

const id = ruleset.GameID

// Game is blackjack.
type Game struct{}

// These are the optional parts that it has.
var (
	_ wallet.Reporter    = Game{}
	_ play.Adviser       = Game{}
	_ game.Gate          = Game{}
	_ fair.Shoed         = Game{}
	_ odds.Countable     = Game{}
	_ scenebuilder.Tutor = Game{}
)

var info = game.Info{
	ID:              id,
	BetCommand:      "deal",
	Moves:           phrase.Decisions,
	SideBets:        []games.Spot{blackjack.Pairs, blackjack.Trio},
	Goal:            "blackjack.goal",
	Dealing:         cards.Around,
	TournamentSeats: 30,
	Strategies:      []games.Strategy{computer.Chart, computer.Counter, computer.Martingale, computer.Mimic},
	NextComputer:    computer.Next,
}

// Info implements game.Game.
func (Game) Info() game.Info { return info }

//go:embed words
var words embed.FS

// Module is the game, with its coach and its trainer.
var Module = module.Module{
	Game:     Game{},
	Words:    words,
	Commands: slices.Concat(commands, trainer.Commands),
	Settings: &trainer.Settings,
	Records:  slices.Concat(coach.Kinds, trainer.Kinds),
	Hooks:    slices.Concat(coach.Hooks, trainer.Hooks, badgeHooks),
}

var commands = []command.Spec{
	{Name: "deal", Section: id.Title(), Private: true, Who: command.WalletHolder, Play: command.Bet, New: command.New[deal]},
	moveCommand(blackjack.Hit),
	moveCommand(blackjack.Stand),
	moveCommand(blackjack.Double),
	moveCommand(blackjack.Split),
	moveCommand(blackjack.Surrender),
	{Name: "insurance", Section: id.Title(), Private: true, Who: command.Person, Open: command.Always, Play: command.Move, Form: command.NoForm, New: command.New[insurance]},
	{Name: "hint", Section: command.CoachSection, Private: true, Where: command.Standalone, View: command.Follows, New: command.New[hint]},
	{Name: "count", Section: command.CoachSection, Private: true, View: command.Follows, New: command.New[showCount]},
	trainer.Helping(charts.BasicCommand),
	trainer.Helping(charts.IndicesCommand),
	{Name: "review", Section: command.CoachSection, Private: true, Who: command.Person, View: command.Serves, New: command.New[review]},
	trainer.Helping(learner.Command),
	{Name: "blackjack", Parent: odds.Parent, New: command.New[edge]},
	simulator.Command,
}

// ownTable returns the game's ordinary table in the asker's channel.
func ownTable(c *command.Call) *blackjack.Table { return c.Tables.Table(id).Own.(*blackjack.Table) }
