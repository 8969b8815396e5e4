package exact

import (
	"slices"

	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
)

// sampledTilts are where the analyzer values every hand. The values are nearly straight in between.
var sampledTilts = [...]float64{-12, -7, -3, 0, 2.5, 5, 8, 12}

// sample is what a hand is worth when it is dealt from the shoe at one tilt.
type sample struct {
	tilt  float64
	worth moveWorth
}

// curve is a hand's samples, by rising tilt.
type curve []sample

// at interpolates between the two nearest samples, and stays level beyond the ends.
func (c curve) at(tilt float64) moveWorth {
	next := slices.IndexFunc(c, func(s sample) bool { return s.tilt > tilt })
	switch next {
	case 0:
		return c[0].worth
	case -1:
		return c[len(c)-1].worth
	}
	low, high := c[next-1], c[next]
	// Both weights must be positive, or an illegal move's infinite value would be lost.
	const leastWeight = 1e-12
	share := max((tilt-low.tilt)/(high.tilt-low.tilt), leastWeight)
	return moveWorth{}.plus(low.worth, max(1-share, leastWeight)).plus(high.worth, share)
}

// metHand is a hand on which a player has to decide, against one upcard.
type metHand struct {
	set     multiset
	held    blackjack.Holding
	choices blackjack.Choices
	// chance is how often it comes up in a round, with its upcard, for someone who follows the chart.
	chance float64
	// shown is its cards and the upcard.
	shown cards.Counts
	tally tally
	curve curve
}

// isOpening reports whether the hand is a round's first two cards.
func (h *metHand) isOpening() bool { return h.held.Cards == 2 && h.held.Splits == 0 }

// column is every hand that is met against one upcard: the openings, what splitting makes of them, and what
// hitting makes of both.
type column struct {
	rules blackjack.Rules
	up    int
	hands []*metHand
	known map[metKey]*metHand
}

type metKey struct {
	set     multiset
	choices blackjack.Choices
	split   bool
}

func newColumn(rules blackjack.Rules, chart *strategy.Chart, up int) *column {
	c := &column{rules: rules, up: up, known: map[metKey]*metHand{}}
	upChance := float64(cards.FullShoe(1)[up-1]) / cards.DeckSize
	c.draw(&metHand{shown: cards.CountValues(up)}, upChance)
	// Hands are taken by their number of cards, so that each has all of its chance before any is passed on.
	for size := 1; size < 21; size++ {
		for at := 0; at < len(c.hands); at++ { //nolint:intrange // A split adds hands of the same size.
			if h := c.hands[at]; h.held.Cards == size {
				c.playOn(h, chart)
			}
		}
	}
	c.hands = slices.DeleteFunc(c.hands, func(h *metHand) bool { return h.held.Cards < 2 })
	return c
}

func (c *column) playOn(h *metHand, chart *strategy.Chart) {
	if h.held.Cards == 1 {
		c.draw(h, h.chance)
		return
	}
	switch move := chart.Square(h.held, c.up, h.choices).Move(h.choices); {
	case move == blackjack.Hit:
		c.draw(h, h.chance)
	case move == blackjack.Split && h.isOpening():
		// The other half is left among the cards seen earlier, and resplits are too few to count.
		pair := h.held.Pair
		c.draw(&metHand{set: multiset(0).with(pair), held: h.held.Split(), shown: cards.CountValues(c.up, pair)}, 2*h.chance)
	}
}

// draw shares a chance among the hands that one more card makes.
func (c *column) draw(from *metHand, chance float64) {
	full := cards.FullShoe(c.rules.Decks)
	for value := 1; value <= 10; value++ {
		next := metHand{set: from.set.with(value), held: from.held.Draw(value), shown: from.shown}
		next.shown[value-1]++
		next.choices = c.rules.Choices(next.held, c.up)
		left := full[value-1] - from.shown[value-1]
		if left == 0 || !next.choices.Hit {
			continue
		}
		key := metKey{set: next.set, choices: next.choices, split: next.held.Cards == 2 && !next.isOpening()}
		if c.known[key] == nil {
			c.known[key] = new(next)
			c.hands = append(c.hands, c.known[key])
		}
		c.known[key].chance += chance * float64(left) / float64(full.Total()-from.shown.Total())
	}
}

// sample gives each hand its tally and its curve.
func (c *column) sample(shoe countedShoe) {
	for _, h := range c.hands {
		h.tally = shoe.tally(h.shown)
		h.curve = make(curve, 0, len(sampledTilts))
	}
	for _, tilt := range sampledTilts {
		whole := shoe.tilted(tilt)
		// A lopsided system can run a value out, and three cards of any one may be dealt.
		if slices.Min(whole[:]) <= 2 {
			continue
		}
		s := newSolver(c.rules, c.up, whole.without(c.up))
		openings := map[multiset]moveWorth{}
		s.openings(func(o opening) { openings[o.set] = s.worthOf(o) })
		for _, h := range c.hands {
			worth, isTwoCards := openings[h.set]
			if !isTwoCards {
				worth.stand = s.standLead(hand{}, h.set)
			}
			h.curve = append(h.curve, sample{tilt: tilt, worth: worth.among(h.choices)})
		}
		s.release()
	}
}

// standLead is by how much standing beats hitting once a hand has drawn the rest of a set.
// It is zero where there is nothing to decide, or the shoe has not the cards.
func (s *solver) standLead(h hand, set multiset) float64 {
	for value := 1; value <= 10; value++ {
		if h.set.count(value) == set.count(value) {
			continue
		}
		if s.shoe[value-1] <= 0 {
			return 0
		}
		next, _ := s.take(h, value)
		defer s.putBack(value)
		return s.standLead(next, set)
	}
	if h.hitsFreely() {
		return 0
	}
	return s.stand(h) - s.hit(h)
}

// mergeLongerHands makes one hand of all those of three or more cards that neither a chart nor the count tells apart.
func (c *column) mergeLongerHands() {
	type look struct {
		row   strategy.Hand
		tally tally
	}
	firsts := map[look]*metHand{}
	var merged []*metHand
	for _, h := range c.hands {
		own := look{row: strategy.HandOf(h.held.Total), tally: h.tally}
		if first := firsts[own]; first != nil && h.held.Cards > 2 {
			first.absorb(h)
			continue
		}
		firsts[own] = h
		merged = append(merged, h)
	}
	c.hands = merged
}

// absorb makes a hand the average of itself and another.
func (h *metHand) absorb(other *metHand) {
	both := h.chance + other.chance
	for i, own := range h.curve {
		h.curve[i].worth = moveWorth{}.plus(own.worth, h.chance/both).plus(other.curve[i].worth, other.chance/both)
	}
	h.chance = both
}
