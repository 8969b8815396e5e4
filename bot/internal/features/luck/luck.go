// Package luck answers whether a result was bad luck: for any session in /odds session, and for a player's own in /stats.
package luck

import (
	"embed"
	"sync"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/odds"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/luck"
)

//go:embed words
var words embed.FS

// Module is /odds session, and the tallies behind /stats.
var Module = module.Module{
	Words:    words,
	Commands: []command.Spec{{Name: "session", Parent: odds.Parent, New: command.New[session]}},
	Hooks:    []state.Hook{state.On(tallyRound)},
}

// Game is a game that knows the chance of each result of a round.
type Game interface {
	// FlatBet describes a bet against the house, under a community's rules.
	FlatBet(*settings.Settings) FlatBet
	// Weigh returns the moments of what a seat bet in a round that a table has just settled. It runs in the round's
	// transaction. It reports false for a round that is not to be tallied, which must not depend on who won.
	Weigh(games.Table, games.Seat) (luck.Moments, bool)
}

// FlatBet is a game's bet, under rules that arguments may change.
type FlatBet struct {
	// Spots are what can be bet on, the default first, if there is a choice.
	Spots []games.Spot
	// Rules declares what the chances depend on.
	Rules arg.List
	// Spread and Terms are called outside any transaction, once the rules have been read. Terms says what is assumed.
	Spread func(games.Spot) luck.Spread
	Terms  func(*text.Language) string
	// Simulated is how many rounds the spread is estimated from, or 0 if it is exact.
	Simulated int
}

// Remembered returns a function that computes each key's value once. It is for keys that are few.
func Remembered[Key comparable, Value any](compute func(Key) Value) func(Key) Value {
	var known sync.Map
	return func(key Key) Value {
		value, found := known.Load(key)
		if !found {
			value, _ = known.LoadOrStore(key, sync.OnceValue(func() Value { return compute(key) }))
		}
		return value.(func() Value)()
	}
}
