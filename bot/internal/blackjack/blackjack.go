// Package blackjack is blackjack's chat side: its commands, settings, scene and words. Its coach and its
// trainer are in the folders below.
package blackjack

import (
	"embed"
	"io/fs"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/blackjack/coach"
	"croupier/bot/internal/blackjack/trainer"
	"croupier/bot/internal/command"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/fair"
	"croupier/bot/internal/game"
	"croupier/bot/internal/odds"
	"croupier/bot/internal/simulation"
	"croupier/bot/internal/state"
	"croupier/bot/internal/wallet"
	"croupier/games"
	"croupier/games/blackjack"
)

const id game.ID = "blackjack"

// Game is blackjack.
type Game struct{ coach.Observer }

// These are the optional parts that it has.
var (
	_ dealer.Observer = Game{}
	_ state.Keeper    = Game{}
	_ wallet.Reporter = Game{}
	_ game.Gate       = Game{}
	_ fair.Shoed      = Game{}
)

var info = game.Info{
	ID:         id,
	BetCommand: "deal",
	Moves: []game.Move{
		{ID: blackjack.Insure, Command: "insurance", Prompt: "table.insure", Colour: chat.Blue},
		{ID: blackjack.Decline, Command: "insurance no", Prompt: "table.insure"},
		{ID: blackjack.Hit, Command: "hit", Prompt: "table.decide", Expiry: "table.auto-stand", Colour: chat.Green},
		{ID: blackjack.Stand, Command: "stand", Colour: chat.Red},
		{ID: blackjack.Double, Command: "double", Row: 1, Colour: chat.Blue},
		{ID: blackjack.Split, Command: "split", Row: 1, Colour: chat.Blue},
		{ID: blackjack.Surrender, Command: "surrender", Row: 1},
	},
	SideBets:        []games.Spot{blackjack.Pairs, blackjack.Trio},
	Goal:            "blackjack.goal",
	TournamentSeats: 30,
}

// Info implements game.Game.
func (Game) Info() game.Info { return info }

//go:embed words
var words embed.FS

// Words implements game.Game.
func (Game) Words() fs.FS { return words }

// RecordKinds implements state.Keeper.
func (Game) RecordKinds() []state.Kind { return append(coach.Kinds(), trainer.Kinds()...) }

// Commands returns the game's commands.
func (Game) Commands() []command.Spec {
	const coaching = command.CoachSection
	own := []command.Spec{
		{Name: "deal", Section: id.Title(), Private: true, Personal: true, Funded: true, Stakes: true, New: command.New[deal]},
		moveCommand(blackjack.Hit),
		moveCommand(blackjack.Stand),
		moveCommand(blackjack.Double),
		moveCommand(blackjack.Split),
		moveCommand(blackjack.Surrender),
		{Name: "insurance", Section: id.Title(), Private: true, Personal: true, Anywhere: true, Moves: true, New: command.New[insurance]},
		{Name: "hint", Section: coaching, Private: true, Shell: true, Portable: true, New: command.New[hint]},
		{Name: "count", Section: coaching, Private: true, New: command.New[showCount]},
		{Name: "chart", Section: coaching, Shell: true, Portable: true, New: command.New[chart]},
		{Name: "indices", Section: coaching, Shell: true, Portable: true, New: command.New[indices]},
		{Name: "review", Section: coaching, Private: true, Personal: true, New: command.New[review]},
		{Name: "learn", Section: coaching, Shell: true, New: command.New[selfTaught]},
		{Name: "blackjack", Parent: odds.Parent, New: command.New[edge]},
		{Name: "removal", Parent: odds.Parent, New: command.New[removal]},
		{Name: "blackjack", Parent: simulation.Parent, Default: true, New: command.New[simulated]},
		{Name: "progress", Section: trainer.Section, Private: true, Personal: true, Visits: true, New: command.New[progress]},
	}
	return slices.Insert(own, len(own)-1, trainer.Commands()...)
}

// ownTable returns the game's ordinary table in the asker's channel.
func ownTable(c *command.Call) *blackjack.Table { return c.Tables.Table(id).Own.(*blackjack.Table) }
