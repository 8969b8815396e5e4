package niuniu

import (
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"croupier/games"
	"croupier/games/cards"
	"croupier/games/luck"
)

// Spread returns what a bet of one chip wins against the house, exactly. The better of the two hands sets the
// amount, and either side is as likely to hold it.
func (r Rules) Spread() luck.Spread {
	counts := map[games.Chips]int64{}
	var below int64
	for class, upTo := range r.dealsUpTo() {
		amount := games.Chips(r.Multiplier(Class(class))) * games.Chip
		counts[amount] += upTo - below
		counts[-amount] += upTo - below
		below = upTo
	}
	return luck.SpreadOf(counts)
}

// dealsUpTo counts, for each class, the deals of two hands from one deck in which neither is of a better class.
//
// That is the pairs of such hands that share no card. By inclusion and exclusion it is the sum, over every set of
// cards, of the squared number of such hands that hold the set, with a minus for sets of an odd size.
func (r Rules) dealsUpTo() (deals [classCount]int64) {
	for part, held := range r.holders() {
		sets, ofOneSuit, sign := part.sets()
		var plain, flushed int64
		for class := range classCount {
			plain += held.plain[class]
			flushed += held.flushed[class]
			hands := plain / sets
			deals[class] += sign * (sets - ofOneSuit) * hands * hands
			if ofOneSuit > 0 {
				hands += flushed / ofOneSuit
				deals[class] += sign * ofOneSuit * hands * hands
			}
		}
	}
	return deals
}

// handPart counts the cards of each rank in some part of a hand.
type handPart [cards.King + 1]uint8

// sets returns how many sets of cards have the part's ranks, how many of those are of one suit, and -1 for an odd size.
func (p handPart) sets() (all, ofOneSuit, sign int64) {
	all, sign = 1, 1
	for _, copies := range p {
		all *= int64(combin.Binomial(suits, int(copies)))
		if copies%2 == 1 {
			sign = -sign
		}
	}
	switch slices.Max(p[:]) {
	case 0:
		return all, 1, sign
	case 1:
		return all, suits, sign
	default:
		return all, 0, sign
	}
}

// partHolders counts, by class, the ways to choose a hand and then cards of it that have some ranks. Plain takes no hand
// for a flush, and flushed is what the flushes change.
type partHolders struct{ plain, flushed [classCount]int64 }

func (r Rules) holders() map[handPart]*partHolders {
	holders := map[handPart]*partHolders{}
	eachRankSet(func(five [HandSize]cards.Card, ways int) {
		suited := r.Classify(five).Class
		plain := suited
		if !slices.ContainsFunc(five[:], func(card cards.Card) bool { return card.Suit() != five[0].Suit() }) {
			five[0] = cards.New(five[0].Rank(), cards.Hearts)
			plain = r.Classify(five).Class
		}
		for chosen := range 1 << HandSize {
			var part handPart
			for at, card := range five {
				part[card.Rank()] += uint8(chosen >> at & 1)
			}
			held := holders[part]
			if held == nil {
				held = new(partHolders)
				holders[part] = held
			}
			held.plain[plain] += int64(ways)
			held.flushed[plain] -= suits
			held.flushed[suited] += suits
		}
	})
	return holders
}
