package exact

import "croupier/games/blackjack"

// byExtra holds a figure for each number of further cards of a pair's value that are known to be out of the shoe.
// Resplitting to four hands can tell of four.
type byExtra [2*(blackjack.MaxHands-2) + 1]float64

// splitter values the split of one pair.
//
// Each split hand is played as the same cards would be unsplit (the convention known as CDZ-). Play then
// depends on no other hand, so the order of the cards is free: deal every second card first. A hand's
// value depends only on how many more cards of the pair's value are known to be out, and on how many
// second cards are known not to be of that value; inclusion and exclusion turns the latter into the former.
type splitter struct {
	*solver
	pair int
	plan *dealerPlan
	// anySecond[j] is the chance that j given cards are all of the pair's value, times the value of one
	// hand when they are. pairSecond[j] is the part of that in which the hand's second card is one too.
	anySecond, pairSecond byExtra
}

// split returns the value of splitting to two hands and no further, and of resplitting whenever possible
// up to maxHands. The solver's shoe must be whole: neither card of the pair taken.
func (s *solver) split(pair, maxHands int) (once, always float64) {
	if pair == 1 && !s.rules.ResplitAces {
		maxHands = 2
	}
	s.splitStands.clear()
	s.splitValues.clear()
	sp := splitter{solver: s, pair: pair, plan: planFor(s.rules, s.up, pair)}
	first, _ := s.take(hand{}, pair)
	s.take(hand{}, pair)
	sp.anySecond = sp.overDraws(first, sp.value)
	if s.shoe[pair-1] > 0 {
		sp.addDraw(&sp.pairSecond, first, pair, sp.value)
	}
	chance := 1.0
	for extra := range sp.anySecond {
		sp.anySecond[extra] *= chance
		sp.pairSecond[extra] *= chance
		chance *= sp.chance(pair, extra)
	}
	s.putBack(pair)
	s.putBack(pair)
	return 2 * sp.anySecond[0], sp.resplit(maxHands, 0, 0)
}

// chance is that of drawing a value, with so many more of the pair's out of the shoe.
func (sp *splitter) chance(value, extra int) float64 {
	count := sp.shoe[value-1]
	if value == sp.pair {
		count -= float64(extra)
	}
	return count * sp.dealer.perOrder[1][sp.dealer.wholeSize-sp.size+extra]
}

func (sp *splitter) overDraws(h hand, valueOf func(hand) byExtra) (sums byExtra) {
	for value := 1; value <= 10; value++ {
		if sp.shoe[value-1] > 0 {
			sp.addDraw(&sums, h, value, valueOf)
		}
	}
	return sums
}

func (sp *splitter) addDraw(sums *byExtra, h hand, value int, valueOf func(hand) byExtra) {
	next, _ := sp.take(h, value)
	values := valueOf(next)
	sp.putBack(value)
	for extra := range sums {
		sums[extra] += sp.chance(value, extra) * values[extra]
	}
}

// resplit sums over the ways the second cards can go on, after pairs of them were resplit and others were not.
func (sp *splitter) resplit(maxHands, pairs, others int) float64 {
	hands := 2 + pairs
	if others < hands && hands < maxHands {
		return sp.resplit(maxHands, pairs+1, others) + sp.resplit(maxHands, pairs, others+1)
	}
	value := 0.0
	if others < hands {
		value += float64(hands-others) * excluding(sp.anySecond[pairs:], others)
	}
	if others > 0 {
		value += float64(others) * (excluding(sp.anySecond[pairs:], others-1) - excluding(sp.pairSecond[pairs:], others-1))
	}
	return value
}

// excluding adds to terms[0] the condition that n further cards are not of the pair's value.
func excluding(terms []float64, n int) float64 {
	if n == 0 {
		return terms[0]
	}
	return excluding(terms, n-1) - excluding(terms[1:], n-1)
}

// settled is the value of a result that holds unless the dealer has blackjack.
func (sp *splitter) settled(result float64) (values byExtra) {
	for extra := range values {
		values[extra] = result
		if value := sp.naturalValue(); value > 0 {
			values[extra] = sp.solver.settled(result, sp.chance(value, extra))
		}
	}
	return values
}

func (sp *splitter) stand(h hand) byExtra {
	if h.total.Hard > 21 {
		return sp.settled(-1)
	}
	if known := sp.splitStands.get(h.set); known != nil {
		return *known
	}
	values := sp.settled(1)
	if !sp.rules.IsCharlie(h.holding()) {
		for extra, threat := range sp.dealer.threats(sp.plan, &sp.shoe, sp.size, h.total.Points()) {
			values[extra] -= threat
		}
	}
	return *sp.splitStands.put(h.set, values)
}

// value plays out a split hand of two or more cards.
func (sp *splitter) value(h hand) byExtra {
	if h.total.Hard > 21 {
		return sp.stand(h)
	}
	if known := sp.splitValues.get(h.set); known != nil {
		return *known
	}
	var values byExtra
	switch hits, doubles := sp.play(h); {
	case doubles:
		for extra, value := range sp.overDraws(h, sp.stand) {
			values[extra] = 2 * value
		}
	case hits:
		values = sp.overDraws(h, sp.value)
	default:
		values = sp.stand(h)
	}
	return *sp.splitValues.put(h.set, values)
}

// play decides as for an unsplit hand, with the pair's other card back in the shoe.
func (sp *splitter) play(h hand) (hits, doubles bool) {
	held := h.holding()
	held.Splits = 1
	held.FromAces = sp.pair == 1
	choices := sp.rules.Choices(held, sp.up)
	if !choices.Hit {
		return false, false
	}
	sp.putBack(sp.pair)
	play := sp.hitOrStand(h)
	doubles = choices.Double && sp.doubles(h, play.value)
	sp.take(hand{}, sp.pair)
	return play.hits, doubles
}
