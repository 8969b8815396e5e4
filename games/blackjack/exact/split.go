package exact

import "croupier/games/blackjack"

// splitter values the split of one pair.
//
// Each split hand is played as the same cards would be unsplit (the convention known as CDZ-). Play then
// depends on no other hand, so the order of the cards is free: deal every second card first. A hand's
// value depends only on how many more cards of the pair's value are known to be out, and on how many
// second cards are known not to be of that value; inclusion and exclusion turns the latter into the former.
type splitter struct {
	*solver
	pair  int
	plays map[multiset]splitPlay
	// anySecond[j] is the chance that j given cards are all of the pair's value, times the value of one
	// hand when they are. pairSecond[j] is the part of that in which the hand's second card is one too.
	anySecond, pairSecond [5]float64
}

type splitPlay struct{ hits, doubles bool }

// split returns the value of splitting to two hands and no further, and of resplitting whenever possible
// up to maxHands. The solver's shoe must be whole: neither card of the pair taken.
func (s *solver) split(pair, maxHands int) (once, always float64) {
	if pair == 1 {
		maxHands = 2
	}
	sp := splitter{solver: s, pair: pair, plays: map[multiset]splitPlay{}}
	whole, wholeSize := s.shoe, s.size
	first, _ := s.take(hand{}, pair)
	other, _ := s.take(hand{}, pair)
	chance := 1.0
	for extra := 0; ; extra++ {
		values := map[multiset]float64{}
		sp.anySecond[extra] = chance * s.overDraws(first, func(h hand, drawn int) float64 {
			value := sp.value(h, other.removed, true, values)
			if drawn == pair {
				sp.pairSecond[extra] = chance * value * float64(s.shoe[pair-1]+1) / float64(s.size+1)
			}
			return value
		})
		if extra == 2*(maxHands-2) || s.shoe[pair-1] == 0 {
			break
		}
		var drawChance float64
		other, drawChance = s.take(other, pair)
		chance *= drawChance
	}
	s.shoe, s.size = whole, wholeSize
	return 2 * sp.anySecond[0], sp.resplit(maxHands, 0, 0)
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

// value plays out a split hand while the cards in aside are also out of the shoe.
func (sp *splitter) value(h hand, aside multiset, twoCards bool, values map[multiset]float64) float64 {
	stand := func(h hand, _ int) float64 { return sp.stand(hand{h.removed + aside, h.total}) }
	if sp.pair == 1 || h.total.Points() >= 21 {
		return stand(h, 0)
	}
	if value, known := values[h.removed]; known {
		return value
	}
	var value float64
	switch play := sp.play(h, aside, twoCards); {
	case play.doubles:
		value = 2 * sp.overDraws(h, stand)
	case play.hits:
		value = sp.overDraws(h, func(next hand, _ int) float64 { return sp.value(next, aside, false, values) })
	default:
		value = stand(h, 0)
	}
	values[h.removed] = value
	return value
}

// play decides as for an unsplit hand, with the cards set aside back in the shoe.
func (sp *splitter) play(h hand, aside multiset, twoCards bool) splitPlay {
	play, known := sp.plays[h.removed]
	if known {
		return play
	}
	out := aside.count(sp.pair)
	sp.shoe[sp.pair-1] += out
	sp.size += out
	hits, value := sp.hitOrStand(h)
	play = splitPlay{hits: hits, doubles: twoCards && sp.rules.DoubleAfterSplit && sp.doubles(h, value)}
	sp.shoe[sp.pair-1] -= out
	sp.size -= out
	sp.plays[h.removed] = play
	return play
}

// bestSplit allows for resplitting being optional, except under a chart, which always resplits.
func (s *solver) bestSplit(pair, maxHands int) float64 {
	once, always := s.split(pair, maxHands)
	if s.chart != nil {
		return always
	}
	return max(once, always)
}

// pipsNeeded bounds the pips that must be in the shoe, beside the hand, for no round to run out of cards.
func pipsNeeded(total blackjack.Total, splitHands, up int) int {
	dealer := 17 - up
	if splitHands > 0 {
		return splitHands*30 - total.Hard + dealer
	}
	return 21 - total.Hard + dealer
}
