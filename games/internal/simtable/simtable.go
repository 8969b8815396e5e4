// Package simtable plays blackjack shoes fast, for the simulator.
//
// Most rounds go through a finite automaton, at one lookup a card. The few that it cannot hold, such as splits, are
// played by ordinary code. Both take the rules from blackjack.Rules.
package simtable

import (
	"math"
	"slices"

	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
	"croupier/games/simulate"
)

// ZeroBucket is the Tally bucket of the steps from 0 up to 1.
const ZeroBucket = simulate.Buckets / 2

// MaxSeats is the most players at a table.
const MaxSeats = 7

// Setup is a table and the way that its last seat plays.
type Setup struct {
	Rules blackjack.Rules
	// Cut is the most cards that may have been dealt when a round starts.
	Cut int
	// Others sit ahead of the player, and follow OthersChart.
	Others      int
	OthersChart *strategy.Chart

	System count.System
	// Playbook is empty for a player who moves at random.
	Playbook Playbook
	// Bets, if set, holds the bet in each bucket. Otherwise the bet is one, and every round is in ZeroBucket.
	Bets *[simulate.Buckets]int64
}

// Page is how to play over a range of counts.
type Page struct {
	// From is the count at which it starts, in tenths. That of the first page is not used.
	From   int
	Chart  *strategy.Chart
	Insure bool
}

// Playbook is pages by rising count.
type Playbook []Page

// PlaybookOf returns a page for each range between two indices.
func PlaybookOf(indices *count.Indices) Playbook {
	changes := []float64{math.Inf(-1)}
	for _, play := range indices.Plays {
		changes = append(changes, play.Index)
	}
	if !math.IsInf(indices.Insurance, 0) {
		changes = append(changes, indices.Insurance)
	}
	slices.Sort(changes)
	var book Playbook
	for _, from := range slices.Compact(changes) {
		tenths := int(math.Round(10 * max(from, math.MinInt16)))
		book = append(book, Page{From: tenths, Chart: indices.Chart(from), Insure: from >= indices.Insurance})
	}
	return book
}

// find returns the number of the page for a count of tenths divided by a positive divisor.
func (b Playbook) find(tenths, divisor int) int {
	page := 0
	for span := len(b); span > 1; {
		half := span / 2
		// A mask spares a jump that would be mispredicted half of the time.
		page += half &^ ((tenths - b[page+half].From*divisor) >> 63)
		span -= half
	}
	return page
}

// Engine is a Setup compiled into tables, which all threads share.
type Engine struct {
	Setup
	size int
	// lastBlock is the most cards that may have been dealt when the automaton is given a whole block more.
	lastBlock int
	empty     *hand
	meter     meter
	results   results
	// flat serves a playbook of one page, and counted one of several. With other players there is neither.
	flat    *flatMachine
	counted *countedMachine
}

// Compile prepares a setup whose rules are valid.
func Compile(setup Setup) *Engine {
	e := &Engine{Setup: setup, size: setup.Rules.Decks * cards.DeckSize}
	e.lastBlock = min(setup.Cut, e.size-block)
	e.empty = emptyHand(&setup)
	e.meter = newMeter(setup.System, setup.Rules.Decks)
	e.results = newResults(setup.Rules)
	switch {
	case setup.Others > 0, len(setup.Playbook) == 0:
	case len(setup.Playbook) == 1 && !setup.Playbook[0].Insure:
		e.flat = newFlatMachine(e)
	default:
		e.counted = newCountedMachine(e)
	}
	return e
}

// NewPlayer returns a player for one thread.
func (e *Engine) NewPlayer() simulate.Player { return &player{Engine: e} }

func (e *Engine) keepsCount() bool { return e.Bets != nil || len(e.Playbook) > 1 }
