package blackjack

// Holding is one of a player's hands, as far as the rules are concerned. The table, the analyzer, the simulator
// and the learners all take what it may do from Rules.Choices, and what it wins from Rules.NetTenths.
type Holding struct {
	Total Total
	// Cards is how many cards the hand has.
	Cards int
	// Pair is the value of both cards, if the hand is two of one value.
	Pair int
	// Splits is how many times the player has split.
	Splits int
	// FromAces says that the hand came of splitting aces.
	FromAces    bool
	Surrendered bool
}

// Hold returns an unsplit hand of card values, where an ace is 1.
func Hold(values ...int) Holding {
	var held Holding
	for _, value := range values {
		held = held.Draw(value)
	}
	return held
}

// Draw returns the hand with one more card.
func (h Holding) Draw(value int) Holding {
	h.Pair = 0
	if h.Cards == 1 && h.Total.Hard == value {
		h.Pair = value
	}
	h.Total = h.Total.Add(value)
	h.Cards++
	return h
}

// Split returns either half of a pair, before its second card.
func (h Holding) Split() Holding {
	return Holding{Total: Total{}.Add(h.Pair), Cards: 1, Splits: h.Splits + 1, FromAces: h.Pair == 1}
}

// Natural reports a blackjack, which a split hand cannot be.
func (h Holding) Natural() bool { return h.Cards == 2 && h.Splits == 0 && h.Total.Points() == 21 }

// Choices are what a hand may do besides standing. With none, it is finished.
type Choices struct{ Hit, Double, Split, Surrender bool }

// Any reports whether there is something to decide.
func (c Choices) Any() bool { return c != Choices{} }

// Choices returns what a hand of two or more cards may do against an upcard. A hand stands on 21 by itself, except
// for a soft 21 that could still become a Charlie.
func (r Rules) Choices(h Holding, up int) Choices {
	chasesCharlie := r.Charlie > 0 && h.Total.Soft() && !h.Natural()
	if h.Total.Points() >= 21 && !chasesCharlie || h.Surrendered || r.IsCharlie(h) {
		return Choices{}
	}
	return r.allowed(h, up)
}

// allowed is Choices for a hand that is taken to be still in play.
func (r Rules) allowed(h Holding, up int) Choices {
	if h.Cards > 2 {
		return Choices{Hit: true}
	}
	unsplit := h.Splits == 0
	rightTotal := r.DoubleFrom == 0 || !h.Total.Ace && h.Total.Hard >= r.DoubleFrom && h.Total.Hard <= 11
	rightUpcard := r.EarlySurrender == EarlyAgainstAll || r.EarlySurrender == EarlyUpToTen && up != 1
	return Choices{
		Hit:       !h.FromAces || r.SplitAces != "",
		Double:    rightTotal && (unsplit || r.DoubleAfterSplit) && (!h.FromAces || r.SplitAces == AcesDouble),
		Split:     h.Pair > 0 && h.Splits+1 < r.Hands && (!h.FromAces || r.ResplitAces),
		Surrender: unsplit && (r.LateSurrender || rightUpcard),
	}
}

// IsCharlie reports whether a hand has won by the number of its cards.
func (r Rules) IsCharlie(h Holding) bool {
	return r.Charlie > 0 && h.Cards >= r.Charlie && h.Total.Hard <= 21
}

// Contests reports whether the dealer must draw to settle a finished hand.
func (r Rules) Contests(h Holding) bool {
	return h.Total.Hard <= 21 && !h.Surrendered && !h.Natural() && !r.IsCharlie(h)
}

// NetTenths returns what a finished hand wins against the dealer's, in tenths of its stake.
func (r Rules) NetTenths(h, dealer Holding) int {
	points, dealerPoints := h.Total.Points(), dealer.Total.Points()
	switch {
	case h.Surrendered && (r.EarlySurrender != "" || !dealer.Natural()):
		return -5
	case h.Natural() && dealer.Natural():
		return 0
	case h.Natural():
		return r.NaturalTenths()
	case dealer.Natural(), points > 21:
		return -10
	case r.IsCharlie(h), dealerPoints > 21, points > dealerPoints:
		return 10
	case points == dealerPoints:
		return 0
	default:
		return -10
	}
}
