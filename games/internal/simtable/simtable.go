// Package simtable plays blackjack shoes fast, for the simulator.
//
// A lone player's rounds go through a finite automaton, at one lookup a card. The few that it cannot hold, such as splits,
// are played by ordinary code, as are all rounds with other players. Both take the rules from blackjack.Rules.
package simtable

import (
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
	"croupier/games/internal/shuffle"
	"croupier/games/simulate"
)

// ZeroBucket is the Tally bucket of the steps from 0 up to 1.
const ZeroBucket = simulate.Buckets / 2

// MaxSeats is the most players at a table.
const MaxSeats = 7

// pastTheCut is how many cards beyond the cut are counted ahead, enough for nearly every table's last round.
const pastTheCut = 4 * block

// usualHand is how many cards a hand takes on average, rounded up.
const usualHand = 3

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

// Engine is a Setup compiled into tables, which all threads share.
type Engine struct {
	Setup
	// size is how many cards a shoe has, and depth how many are shuffled at a time.
	size, depth uint
	// cut is Setup.Cut in the type of a place in the shoe.
	cut uint
	// reach is how far a shoe's last round usually goes, which may be into the next shoe.
	reach uint
	// lastCounted is how far into a shoe the count is kept, and the automaton may play.
	lastCounted uint

	// empty, dealer and others are hands before their first card. There is one of the others for each upcard.
	empty  *hand
	dealer *drawer
	others [11]*drawer
	// peeksLate is Rules.PeeksLate, which is too slow to ask in every round.
	peeksLate bool
	insurance ladder

	pack    pack
	meter   meter
	results results
	// flat serves a playbook of one page, and counted one of several. With other players or random moves there is neither.
	flat    *flatMachine
	counted *countedMachine
}

// Compile prepares a setup whose rules are valid.
func Compile(setup Setup) *Engine {
	e := &Engine{Setup: setup, cut: uint(setup.Cut), pack: newPack(setup.Rules.Decks)}
	e.size = uint(setup.Rules.Decks * cards.DeckSize)
	e.reach = e.cut + usualHand*uint(e.Others+2)
	e.depth = e.shuffleDepth()
	e.lastCounted = min(e.cut+pastTheCut, e.depth)
	e.peeksLate = setup.Rules.PeeksLate()
	e.insurance = setup.Playbook.insurance()
	e.empty = setup.Playbook.emptyHand(setup.Rules)
	e.dealer = newDealer(e.empty)
	e.others = newOthers(e.empty, setup.OthersChart)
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

// shuffleDepth returns how far into a shoe its rounds nearly always stay, or its size if a whole shuffle costs no more.
func (e *Engine) shuffleDepth() uint {
	// Tables in step drift apart as they go, and the automaton needs a block's room at each.
	drift := e.cut/16 + block
	depth := uint(shuffle.Batched(uint64(e.reach + drift)))
	if depth >= e.pack.steps() {
		return e.size
	}
	return depth
}

// NewPlayer returns a player for one thread.
func (e *Engine) NewPlayer() simulate.Player { return &player{Engine: e} }

func (e *Engine) keepsCount() bool { return e.Bets != nil || len(e.Playbook) > 1 }
