package coach

import (
	"croupier/games/blackjack/count"
	"croupier/games/luck"
)

// usualRound is about how a bet of one chip swings under any usual rules.
var usualRound = luck.Moments{Variance: count.Variance, Third: 0.23, Fourth: 3.5}

// moments returns those of a graded hand's bet. What its mistakes cost was to be expected, and so is no bad luck.
func (g Grade) moments() luck.Moments {
	moments := usualRound.Times(g.Hand.Bet)
	moments.Mean = g.Expected - g.Mistakes
	return moments
}
