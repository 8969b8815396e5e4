package niuniu

import (
	"slices"

	"croupier/games/cards"
)

// Census counts the five-card hands of one deck.
type Census struct {
	Total int
	// FourBombs is how many of the bombs are 四炸.
	FourBombs int
	classes   [classCount]int
}

// Of returns the number of hands of a class.
func (c Census) Of(class Class) int { return c.classes[class] }

// Census counts every hand.
func (r Rules) Census() Census {
	var census Census
	eachPattern(func(five [HandSize]cards.Card, ways int) {
		hand := r.Classify(five)
		census.Total += ways
		census.classes[hand.Class] += ways
		if hand.FourBomb() {
			census.FourBombs += ways
		}
	})
	return census
}

// eachPattern visits one hand of each pattern, and says how many hands have it. A pattern is all that a class depends
// on: five ranks, and whether they are of one suit.
func eachPattern(visit func(five [HandSize]cards.Card, ways int)) {
	eachRankSet(func(five [HandSize]cards.Card, ways int) {
		if !slices.ContainsFunc(five[:], func(card cards.Card) bool { return card.Suit() != cards.Spades }) {
			visit(five, suits)
			ways -= suits
			five[0] = cards.New(five[0].Rank(), cards.Hearts)
		}
		visit(five, ways)
	})
}

// eachRankSet visits one hand of each multiset of ranks. It is all spades if no rank is there twice.
func eachRankSet(visit func(five [HandSize]cards.Card, ways int)) {
	var five [HandSize]cards.Card
	var fill func(filled int, rank cards.Rank, ways int)
	fill = func(filled int, rank cards.Rank, ways int) {
		if filled == HandSize {
			visit(five, ways)
			return
		}
		if rank > cards.King {
			return
		}
		fill(filled, rank+1, ways)
		for copies := 1; copies <= min(suits, HandSize-filled); copies++ {
			five[filled+copies-1] = cards.New(rank, cards.Suit(copies-1))
			ways = ways * (suits + 1 - copies) / copies
			fill(filled+copies, rank+1, ways)
		}
	}
	fill(0, cards.Ace, 1)
}
