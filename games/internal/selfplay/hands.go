package selfplay

import "croupier/games/blackjack"

// hand is a holding with the rules' answers about it, so that a round only has to follow pointers.
type hand struct {
	// moves and spots are indexed by the upcard, and next by the card drawn.
	moves                [11]moveSet
	spots                [11]Spot
	dealerHits, contests bool
	natural              bool
	// ending is all that matters about the dealer's hand when it is settled. It is the index into a player's tenths.
	ending uint8
	tenths [endingCount]int8
	pair   int
	next   [11]*hand
	// surrendered is set if the hand may be.
	surrendered *hand
}

// endingCount has room for the points of any hand. Zero stands for a blackjack.
const endingCount = 32

// hands is every hand that can come up under one set of rules.
type hands struct {
	rules blackjack.Rules
	known map[blackjack.Holding]*hand
	empty *hand
	// halves are the one-card hands that splitting leaves, by their value and the number of splits so far.
	halves [11][blackjack.MaxHands]*hand
	// legal is the moves that any hand has in each spot.
	legal [spotCount]moveSet
}

func newHands(rules blackjack.Rules) *hands {
	all := &hands{rules: rules, known: map[blackjack.Holding]*hand{}}
	all.empty = all.find(blackjack.Holding{})
	for value := 1; value <= 10; value++ {
		half := blackjack.Hold(value, value).Split()
		for ; half.Splits < rules.Hands; half.Splits++ {
			all.halves[value][half.Splits] = all.find(half)
		}
	}
	return all
}

// find returns a holding's hand, and makes all that can be drawn from it.
func (all *hands) find(held blackjack.Holding) *hand {
	if h := all.known[held]; h != nil {
		return h
	}
	h := &hand{
		dealerHits: all.rules.DealerHits(held.Total),
		contests:   all.rules.Contests(held),
		natural:    held.Natural(),
		pair:       held.Pair,
	}
	if !h.natural {
		h.ending = uint8(held.Total.Points())
	}
	for ending := range h.tenths {
		h.tenths[ending] = int8(all.rules.NetTenths(held, dealerWith(ending)))
	}
	all.known[held] = h
	if held.Total.Hard >= 21 || held.Surrendered {
		return h
	}
	for value := 1; value <= 10; value++ {
		h.next[value] = all.find(held.Draw(value))
		if held.Cards >= 2 {
			all.noteMoves(h, held, value)
		}
	}
	return h
}

func (all *hands) noteMoves(h *hand, held blackjack.Holding, up int) {
	spot := spotOf(stageOf(all.rules, held), held.Total, up)
	h.spots[up] = spot
	h.moves[up] = movesOf(all.rules.Choices(held, up))
	all.legal[spot] |= h.moves[up]
	if all.rules.PeeksLate() && held.Cards == 2 && held.Splits == 0 {
		all.legal[spot.beforeCheck()] |= h.moves[up]
	}
	if h.moves[up].has(surrender) {
		held.Surrendered = true
		h.surrendered = all.find(held)
	}
}

// dealerWith returns one of the holdings that have an ending.
func dealerWith(ending int) blackjack.Holding {
	if ending == 0 {
		return blackjack.Hold(1, 10)
	}
	return blackjack.Holding{Total: blackjack.Total{Hard: ending}, Cards: 3}
}
