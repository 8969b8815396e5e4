package game

import (
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Moment is a table at the time that its scene is built.
type Moment struct {
	Lang *text.Language
	Info Info
	// Table is the game's own, even in a tournament. It holds hidden cards, which must stay out of the scene.
	Table games.Table
	// View is what everyone may see. Once cards are dealt, the scene's seats are in the same order as its own.
	View      games.View
	InContest bool
	// Pictured says that the scene will be drawn as a picture.
	Pictured bool
	// Novice says that someone at the table has not played the game before.
	Novice bool
	// Hints says that the community allows advice.
	Hints bool
	// MinBet and MaxBet are the limits in force.
	MinBet, MaxBet games.Chips
	// Amounts are the stakes that the bet buttons offer, smallest first.
	Amounts []games.Chips
	// Adds says that a bet button goes on top of the player's stake, and Mode is the variant that it asks for.
	Adds bool
	Mode string
	// Cover is how many times its amount a new bet holds.
	Cover games.Chips
	// Tie says which table and round the scene's buttons belong to.
	Tie parse.Button
}

// StakedOn returns what everyone has on a spot, in the round that is shown.
func (m Moment) StakedOn(spot games.Spot) (total games.Chips) {
	add := func(wager games.Wager) {
		if wager.Spot == spot {
			total += wager.Amount
		}
	}
	for _, entry := range m.View.Waiting {
		for _, wager := range entry.Wagers {
			add(wager)
		}
	}
	for _, seat := range m.View.Seats {
		for _, hand := range seat.Hands {
			add(hand.Wager)
		}
	}
	return total
}
