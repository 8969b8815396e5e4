package niuniu

import "croupier/games/cards"

// Prospects values four cards roughly, for the computers. They choose within a transaction, where an Outlook would be too slow.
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
	var sum float64
	for five := range completions(four) {
		sum += p.worths[p.lookup.Classify(&five).Class()]
	}
	return sum / Fifths
}
