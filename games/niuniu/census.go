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

// Census counts every hand. But for flushes a class depends on ranks alone, so it classifies each multiset of ranks once.
func (r Rules) Census() Census {
	var census Census
	var five [HandSize]cards.Card
	var fill func(filled int, rank cards.Rank, ways int)
	fill = func(filled int, rank cards.Rank, ways int) {
		if filled == HandSize {
			census.add(r, five, ways)
			return
		}
		if rank > cards.King {
			return
		}
		fill(filled, rank+1, ways)
		for copies := 1; copies <= min(4, HandSize-filled); copies++ {
			five[filled+copies-1] = cards.New(rank, cards.Suit(copies-1))
			ways = ways * (5 - copies) / copies
			fill(filled+copies, rank+1, ways)
		}
	}
	fill(0, cards.Ace, 1)
	return census
}

// add counts the hands that have the ranks of five cards, which are all spades if no rank is there twice.
func (c *Census) add(rules Rules, five [HandSize]cards.Card, ways int) {
	const suits = 4
	if !slices.ContainsFunc(five[:], func(card cards.Card) bool { return card.Suit() != cards.Spades }) {
		c.count(rules.Classify(five), suits)
		ways -= suits
		five[0] = cards.New(five[0].Rank(), cards.Hearts)
	}
	c.count(rules.Classify(five), ways)
}

func (c *Census) count(hand Hand, ways int) {
	c.Total += ways
	c.classes[hand.Class] += ways
	if hand.FourBomb() {
		c.FourBombs += ways
	}
}
