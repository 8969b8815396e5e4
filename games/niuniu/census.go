package niuniu

import "croupier/games/cards"

// Census counts the five-card hands of one deck.
type Census struct {
	Total int
	// Classes is indexed by Class.
	Classes [FiveSmall + 1]int
	// FourBombs is how many of the bombs are 四炸.
	FourBombs int
}

// Census counts every hand. A class depends on ranks alone, so it classifies each multiset of ranks once.
func (r Rules) Census() Census {
	var census Census
	var five [HandSize]cards.Card
	var fill func(filled int, rank cards.Rank, ways int)
	fill = func(filled int, rank cards.Rank, ways int) {
		if filled == HandSize {
			hand := r.Classify(five)
			census.Total += ways
			census.Classes[hand.Class] += ways
			if hand.FourBomb() {
				census.FourBombs += ways
			}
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
