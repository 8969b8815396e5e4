// Package gametest is a table's surroundings, for tests: wallets, seeded shuffles and stacked cards.
package gametest

import (
	"errors"
	"math/rand/v2"
	"testing"

	"croupier/games"
	"croupier/games/cards"
)

// Seeds returns a repeatable source of seeds.
func Seeds(from byte) func() cards.Seed {
	random := rand.NewChaCha8([32]byte{from})
	return func() (seed cards.Seed) {
		_, _ = random.Read(seed[:])
		return seed
	}
}

// Room holds one table.
type Room struct {
	TB    testing.TB
	Table games.Table
	// Wallets start at 10,000 chips each.
	Wallets map[games.Player]games.Chips
	House   games.Chips
	Source  cards.Source
	// Seats, if set, replaces the usual number.
	Seats int
	// Last is the outcome of the latest accepted action.
	Last games.Outcome
}

// NewRoom seats players with the cards stacked.
func NewRoom(tb testing.TB, table games.Table, stacked string, players ...games.Player) *Room {
	r := &Room{TB: tb, Table: table, Wallets: map[games.Player]games.Chips{}, Source: cards.Source{NewSeed: Seeds(1), Stacked: new(Cards(tb, stacked))}}
	for _, player := range players {
		r.Wallets[player] = 10_000 * games.Chip
	}
	return r
}

// Cards parses card codes.
func Cards(tb testing.TB, codes string) []cards.Card {
	parsed, err := cards.Parse(codes)
	if err != nil {
		tb.Fatal(err)
	}
	return parsed
}

// Try applies an action and, if it is accepted, its transfers.
func (r *Room) Try(action games.Action) error {
	outcome, err := r.Table.Step(action, games.Env{Funds: func(p games.Player) games.Chips { return r.Wallets[p] }, Source: r.Source, Seats: r.Seats})
	if err != nil {
		return err
	}
	for _, transfer := range outcome.Transfers {
		if r.Wallets[transfer.Player] += transfer.Amount; r.Wallets[transfer.Player] < 0 {
			r.TB.Fatalf("%v overdrew %s", action, transfer.Player)
		}
	}
	r.House, r.Last = r.House+outcome.House, outcome
	return nil
}

// Do applies an action that must be accepted.
func (r *Room) Do(action games.Action) {
	if err := r.Try(action); err != nil {
		r.TB.Helper()
		r.TB.Fatalf("%+v: %v", action, err)
	}
}

// Bet stakes whole chips at a game that has no choice of spots.
func (r *Room) Bet(player games.Player, chips games.Chips) {
	r.Do(games.Action{Player: player, Move: games.Bet, Wagers: []games.Wager{{Amount: chips * games.Chip}}})
}

// Move makes a player's moves.
func (r *Room) Move(player games.Player, moves ...games.Move) {
	r.TB.Helper()
	for _, move := range moves {
		r.Do(games.Action{Player: player, Move: move})
	}
}

// Refuses checks that an action is refused for a reason.
func (r *Room) Refuses(action games.Action, reason games.Reason) {
	r.TB.Helper()
	if refusal, ok := errors.AsType[*games.Refusal](r.Try(action)); !ok || refusal.Reason != reason {
		r.TB.Errorf("%+v: got %v, want a refusal for %s", action, refusal, reason)
	}
}

// Won checks what a player has gained, in chips, since the start.
func (r *Room) Won(player games.Player, chips float64) {
	r.TB.Helper()
	if got := r.Wallets[player].Float() - 10_000; got != chips {
		r.TB.Errorf("%s has won %v, want %v", player, got, chips)
	}
}
