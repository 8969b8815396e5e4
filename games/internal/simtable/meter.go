package simtable

import (
	"croupier/games/blackjack/count"
	"croupier/games/cards"
	"croupier/games/simulate"
)

// meter does a system's arithmetic in integers.
//
// A reading is the running count times a unit, which is chosen so that the reading divided by the divisor of
// the unseen cards is the count in tenths.
type meter struct {
	unit int32
	// tags is indexed by a card's value, and fits any byte to spare a bounds check. It and start are readings.
	tags  [256]int32
	start int32
	// divisors is indexed by the number of unseen cards, and so is stepDivisors.
	divisors [shoeRoom]int32

	// A step is a reading times stepFactor, plus stepOffset, divided by a step divisor.
	stepFactor, stepOffset int32
	stepDivisors           [shoeRoom]int32
}

func newMeter(system count.System, decks int) meter {
	m := meter{unit: 10 * cards.DeckSize, stepFactor: 1}
	pivot := system.Imbalance()
	if pivot != 0 {
		m.unit = 10
		m.stepFactor = 2
		m.stepOffset = int32(10 * pivot * (decks - 2))
	}
	for unseen := range shoeRoom {
		perCount, perStep := max(unseen, 1), max(unseen, 1)
		if pivot != 0 {
			perCount, perStep = 1, decks
		}
		m.divisors[unseen] = int32(perCount * system.Scale())
		m.stepDivisors[unseen] = int32(10 * perStep * system.Level)
	}
	for i, tag := range system.Tags {
		m.tags[i+1] = int32(tag) * m.unit
	}
	m.start = int32(system.Start(decks)) * m.unit
	return m
}

// bucket rounds the step down. The two end buckets hold all beyond them.
func (m *meter) bucket(reading int32, unseen uint) uint32 {
	divisor := m.stepDivisors[unseen%shoeRoom]
	fromLowest := max(reading*m.stepFactor+m.stepOffset+ZeroBucket*divisor, 0)
	return min(uint32(fromLowest)/uint32(divisor), simulate.Buckets-1)
}
