package niuniu

import (
	"slices"

	"croupier/games/cards"
)

// Prospects values the four cards that a player sees in grab mode.
type Prospects struct {
	lookup *Lookup
	// worths is indexed by class.
	worths [classCount]float64
}

// NewProspects values each class against a hand from a whole deck. Two hands of one class are taken to be level.
func NewProspects(rules Rules) *Prospects {
	p := &Prospects{lookup: NewLookup(rules)}
	census := rules.Census()
	var swing float64
	for own := range classCount {
		for other := range classCount {
			stakes := float64(census.Of(other) * rules.Multiplier(max(own, other)))
			swing += stakes * float64(census.Of(own)) / float64(census.Total)
			switch {
			case own > other:
				p.worths[own] += stakes
			case own < other:
				p.worths[own] -= stakes
			}
		}
	}
	for class := range p.worths {
		p.worths[class] /= swing
	}
	return p
}

// Worth returns what four cards win on average. Its unit is what changes hands in an average duel, so it means much the
// same under every pay table.
func (p *Prospects) Worth(four []cards.Card) float64 {
	var five [HandSize]cards.Card
	copy(five[:], four)
	var sum, fifths float64
	for fifth := range cards.Card(cards.DeckSize) {
		if !slices.Contains(four, fifth) {
			five[HandSize-1] = fifth
			sum += p.worths[p.lookup.Classify(&five).Class()]
			fifths++
		}
	}
	return sum / fifths
}
