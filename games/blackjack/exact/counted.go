package exact

import (
	"errors"
	"math"
	"slices"

	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/cards"
)

// ErrExtremeCount means that a count never comes up, or that its average shoe would lack some value altogether.
var ErrExtremeCount = errors.New("exact: the count is too far from zero")

// cardsARound is about how many cards a lone player and the dealer take.
const cardsARound = 5.4

// countedShoe gives the average shoe at each count of a system.
//
// That shoe has the size of a new one, and each value's share moves with its tag. So taking a hand from it
// matters as much as it does on average, over all the depths at which the count may come up.
type countedShoe struct {
	system     count.System
	decks, cut int
}

func newCountedShoe(rules blackjack.Rules, system count.System) countedShoe {
	// A true count means the same at any depth, so one set of its indices serves every penetration.
	if system.Imbalance() == 0 {
		rules.Penetration = blackjack.DefaultRules().Penetration
	}
	return countedShoe{system: system, decks: rules.Decks, cut: rules.Cut()}
}

// tilted returns the shoe at a step of the count, before any hand is dealt from it.
func (c countedShoe) tilted(step float64) composition {
	shoe := compositionOf(cards.FullShoe(c.decks))
	for i, tilt := range c.system.Tilt() {
		shoe[i] *= 1 + tilt*step
	}
	return shoe
}

// tally is all that a count knows of some cards: how many they are, and the sum of their tags.
type tally struct{ cards, tags int }

func (c countedShoe) tally(dealt cards.Counts) tally {
	return tally{cards: dealt.Total(), tags: c.system.Running(dealt)}
}

// occurrence is what a count means once a hand and an upcard are in it.
type occurrence struct {
	// tilt is that of the average shoe that they were dealt from.
	tilt float64
	// density is the share of rounds with those cards that have the count, for each point of it.
	density float64
}

// occurrence averages over the depths at which a round starts, each weighted by how likely the count is there.
// That matters most to a running count, which says nothing off the top and much the same figure later says a lot.
func (c countedShoe) occurrence(at float64, dealt tally) occurrence {
	pivot, level, scale := float64(c.system.Imbalance()), float64(c.system.Level), float64(c.system.Scale())
	left := float64(c.decks*cards.DeckSize - dealt.cards)
	meanTag := (pivot*float64(c.decks) - float64(dealt.tags)) / left
	// A count that is certain, as on the first round, is spread over about one step of the running count.
	leastVariance, tagVariance := level*level/(2*math.Pi), c.system.TagVariance()
	var rounds, density, unseenTag float64
	for depth := 0.0; depth <= min(float64(c.cut), left-1); depth += cardsARound {
		unseen, tagsAPoint := left-depth, scale
		if pivot == 0 {
			tagsAPoint *= unseen / cards.DeckSize
		}
		unseenTags := pivot - at*tagsAPoint
		variance := leastVariance + tagVariance*depth*unseen/(left-1)
		surprise := unseenTags - meanTag*unseen
		here := tagsAPoint * math.Exp(-surprise*surprise/(2*variance)) / math.Sqrt(2*math.Pi*variance)
		rounds++
		density += here
		unseenTag += here * unseenTags / unseen
	}
	if density == 0 {
		return occurrence{}
	}
	tagsADeck := (unseenTag/density*left + float64(dealt.tags)) / float64(c.decks)
	return occurrence{tilt: (pivot - tagsADeck) / level, density: density / rounds}
}

// AnalyzeAtCount is Analyze for the average unseen cards at a count, which includes the hand and the upcard.
// The situation's own unseen cards are not used.
func AnalyzeAtCount(situation blackjack.Situation, system count.System, at float64) (Values, error) {
	shoe := newCountedShoe(situation.Rules, system)
	shown := append(slices.Clone(situation.Hand), situation.Up)
	met := shoe.occurrence(at, shoe.tally(cards.CountValues(shown...)))
	unseen := shoe.tilted(met.tilt).without(shown...)
	if met.density == 0 || slices.Min(unseen[:]) < 0 {
		return nil, ErrExtremeCount
	}
	if situation.Allows(blackjack.Decline) {
		return insurance(situation, unseen)
	}
	return analyze(situation, unseen)
}
