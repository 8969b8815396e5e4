// Package odds answers the questions that belong to no one game: streaks, betting systems and Kelly stakes.
package odds

import (
	"embed"
	"math/big"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/odds/staking"
)

// Parent is the command that a game's own odds are a subcommand of.
const Parent = "odds"

//go:embed words
var words embed.FS

// Module is /odds and the subcommands that need no game.
var Module = module.Module{
	Words: words,
	Commands: []command.Spec{
		{Name: Parent, Section: command.CoachSection, Where: command.Standalone, OnPage: "form"},
		{Name: "streak", Parent: Parent, New: command.New[streak]},
		{Name: "system", Parent: Parent, Implied: startsWithSystem, New: command.New[bettingSystem]},
		{Name: "martingale", Parent: Parent, New: command.New[exactMartingale]},
		{Name: "kelly", Parent: Parent, New: command.New[kelly]},
		{Name: "removal", Parent: Parent, New: command.New[removal]},
		{Name: "martingale", Parent: simulation.Parent, New: command.New[simulatedMartingale]},
	},
}

// Quoter is a game whose spots have exact chances. The first such game's spots can stand in for a chance.
type Quoter interface {
	Quote(*settings.Settings) Quote
}

// Quote is the spots of a game, under rules that arguments may change.
type Quote struct {
	Spots []games.Spot
	// Backable are the spots that pay about one to one, which a betting system needs. The first is the default.
	Backable []games.Spot
	// Rules declares what the chances depend on, and Payouts what a win pays.
	Rules, Payouts arg.List
	// Chance and Bet are called outside any transaction, once the rules have been read.
	Chance func(games.Spot) Chance
	Bet    func(games.Spot) staking.Bet
}

// Chance is how a bet on one spot goes.
type Chance struct {
	Win *big.Rat
	// Rival, if set, is the chance of the opposite spot, and Push that of a round that neither wins.
	Rival *big.Rat
	Push  float64
	// With a Rival, EitherRun and PushesSkipped name the messages for the chance of a run by either spot, and
	// of one that pushes do not break. Each takes {{.answer}}.
	EitherRun, PushesSkipped text.Key
}

// firstQuote returns that of the first game to have one, or else the zero Quote.
func firstQuote(env command.Env) Quote {
	for _, g := range env.Games {
		if quoter, ok := g.(Quoter); ok {
			return quoter.Quote(env.Settings)
		}
	}
	return Quote{}
}
