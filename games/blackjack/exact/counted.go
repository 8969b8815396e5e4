package exact

import (
	"errors"
	"slices"

	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/cards"
)

// ErrExtremeCount means that the average shoe at a count would lack some value altogether.
var ErrExtremeCount = errors.New("exact: the count is too far from zero")

// countedShoe gives the average shoe at each count of a system.
//
// That shoe has the size of a new one, and each value's share moves with its tag. So taking a hand from it
// matters as much as it does on average, over all the depths at which the count may come up.
type countedShoe struct {
	system count.System
	decks  int
}

// tilted returns the shoe at a step of the count, before any hand is dealt from it.
func (c countedShoe) tilted(step float64) composition {
	shoe := compositionOf(cards.FullShoe(c.decks))
	for i, tilt := range c.system.Tilt() {
		shoe[i] *= 1 + tilt*step
	}
	return shoe
}

// step returns the step of the count at which these are the unseen cards.
func (c countedShoe) step(unseen composition) float64 {
	tags := 0.0
	for i, count := range unseen {
		tags += count * float64(c.system.Tags[i])
	}
	perDeck := tags * cards.DeckSize / float64(unseen.size())
	return (float64(c.system.Imbalance()) - perDeck) / float64(c.system.Level)
}

// tiltFor returns the tilt that comes to a step once some cards have been dealt and counted.
func (c countedShoe) tiltFor(step float64, dealt ...int) float64 {
	level, one := c.step(c.tilted(0).without(dealt...)), c.step(c.tilted(1).without(dealt...))
	return (step - level) / (one - level)
}

// AnalyzeAtCount is Analyze for the average unseen cards at a count, which includes the hand and the upcard.
// The situation's own unseen cards are not used.
func AnalyzeAtCount(situation blackjack.Situation, system count.System, at float64) (Values, error) {
	shoe := countedShoe{system: system, decks: situation.Rules.Decks}
	dealt := append(slices.Clone(situation.Hand), situation.Up)
	unseen := shoe.tilted(shoe.tiltFor(system.Step(at, shoe.decks), dealt...)).without(dealt...)
	if slices.Min(unseen[:]) < 0 {
		return nil, ErrExtremeCount
	}
	if situation.Allows(blackjack.Decline) {
		return insurance(situation, unseen)
	}
	return analyze(situation, unseen)
}
