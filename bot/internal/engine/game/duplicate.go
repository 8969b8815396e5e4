package game

import "croupier/games"

// Duplicable are Rules under which everyone can play the same cards, as a duplicate tournament needs.
type Duplicable interface {
	// NewDuplicateTable returns an empty table whose public view shows every seat with the hand as it was dealt.
	// Its game's Dress fills in the Plays of a result.
	NewDuplicateTable() games.Table
}

// DuplicateSeats is the most entrants in a duplicate tournament. Copies of one deal never run a shoe short.
const DuplicateSeats = 200
