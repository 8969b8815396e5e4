package niuniu

import (
	"math/bits"

	"gonum.org/v1/gonum/stat/combin"

	"croupier/games/cards"
)

const (
	// cardRoom and classRoom are powers of two above every card and class, so that a mask can replace bounds checks.
	cardRoom  = 64
	classRoom = 32
	// rankSets is how many ways there are to choose five ranks, if each may be chosen again.
	rankSets = 6188
	// oneSuit is the set of every card of the weakest suit.
	oneSuit = 0x1111111111111
)

// Lookup is Classify and Duel worked out beforehand, for simulations.
//
// As in a Census, one hand stands for all of its pattern. They differ only in the suit of the top card.
type Lookup struct {
	// members has each card as a set, in which its bit is its strength.
	members [cardRoom]uint64
	// terms is indexed by a card's place in a sorted hand, and by its strength. A hand's terms add up to a number
	// that no other five ranks have (the combinatorial number system).
	terms [HandSize][cardRoom]uint16
	// scores is indexed by pattern.
	scores [2 * rankSets]Score
	// stakes is indexed by two hands' classes, and then by 1 if the first has the weaker top card.
	stakes [classRoom][classRoom][2]int8
}

// Score is as much of a Hand as a duel depends on: its class in the high byte, and its top card's strength in the low.
type Score uint16

// Class returns the hand's class.
func (s Score) Class() Class { return Class(s >> 8 % classRoom) }

// NewLookup classifies a hand of every pattern, and holds a duel between every two classes.
func NewLookup(rules Rules) *Lookup {
	l := &Lookup{}
	for card := range cards.Card(cards.DeckSize) {
		l.members[card] = 1 << strength(card)
		for place := range HandSize {
			if below := int(card.Rank() - cards.Ace); below > 0 {
				l.terms[place][strength(card)] = uint16(combin.Binomial(below+place, place+1))
			}
		}
	}
	eachPattern(func(five [HandSize]cards.Card, _ int) {
		hand := rules.Classify(five)
		pattern, _ := l.pattern(&five)
		l.scores[pattern] = Score(hand.Class)<<8 | Score(strength(hand.Top)/suits*suits)
	})
	strong, weak := cards.New(cards.King, cards.Spades), cards.New(cards.Ace, cards.Spades)
	for a := range classCount {
		for b := range classCount {
			l.stakes[a][b][0] = int8(rules.Duel(Hand{Class: a, Top: strong}, Hand{Class: b, Top: weak}))
			l.stakes[a][b][1] = int8(rules.Duel(Hand{Class: a, Top: weak}, Hand{Class: b, Top: strong}))
		}
	}
	return l
}

// pattern numbers a hand's pattern, and returns the strength of its highest card.
func (l *Lookup) pattern(five *[HandSize]cards.Card) (pattern, highest uint) {
	member := func(i int) uint64 { return l.members[five[i]%cardRoom] }
	hand := member(0) | member(1) | member(2) | member(3) | member(4)
	// A set gives up its cards in order, which spares a sort. The steps are written out because the compiler does
	// not unroll loops.
	left := hand
	takeLowest := func(place int) {
		highest = uint(bits.TrailingZeros64(left)) % cardRoom
		pattern += uint(l.terms[place][highest])
		left &= left - 1
	}
	takeLowest(0)
	takeLowest(1)
	takeLowest(2)
	takeLowest(3)
	takeLowest(4)
	if hand&^(oneSuit<<(highest%suits)) == 0 {
		pattern += rankSets
	}
	return pattern, highest
}

// Classify scores five cards of one deck. The suit of the top card is taken to be that of the highest. It may not be in a
// bomb or a full house, but no two of those have a top card of one rank.
func (l *Lookup) Classify(five *[HandSize]cards.Card) Score {
	pattern, highest := l.pattern(five)
	return l.scores[pattern] | Score(highest%suits)
}

// Duel returns how many stakes a wins from b, which is negative when b wins.
func (l *Lookup) Duel(a, b Score) int {
	// The shift takes the sign, and spares a jump that would often be mispredicted.
	weaker := (uint8(a) - uint8(b)) >> 7
	return int(l.stakes[a.Class()][b.Class()][weaker])
}
