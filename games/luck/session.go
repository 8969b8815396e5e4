package luck

import (
	"math"

	"croupier/games"
)

// MaxRounds is the most rounds in a Session, and MaxBase its largest bet. Their results fit in games.Chips.
const (
	MaxRounds = 1_000_000
	MaxBase   = 1_000_000_000
)

// Session is independent rounds with the same bet on each. Play never stops for lack of chips.
type Session struct {
	Round  Spread
	Rounds int
	// Base is the bet, in whole chips.
	Base int64
}

// LogChance is the natural logarithm of a chance, which may be too small for a float64.
type LogChance float64

// Chance returns the chance itself.
func (l LogChance) Chance() float64 { return math.Exp(float64(l)) }

// Log10 returns the chance as a power of ten.
func (l LogChance) Log10() float64 { return float64(l) / math.Ln10 }

// Worst returns the result of losing the most in every round.
func (s Session) Worst() games.Chips { return s.Round.worst() * games.Chips(s.Base*int64(s.Rounds)) }

// Best returns the result of winning the most in every round.
func (s Session) Best() games.Chips { return s.Round.best() * games.Chips(s.Base*int64(s.Rounds)) }

// Mean returns the average result, in chips.
func (s Session) Mean() float64 { return s.Round.Moments().Mean * float64(s.Rounds) * float64(s.Base) }

// Deviation returns the standard deviation of the result, in chips.
func (s Session) Deviation() float64 {
	return math.Sqrt(s.Round.Moments().Variance*float64(s.Rounds)) * float64(s.Base)
}

// step returns the chips between two neighbouring results.
func (s Session) step() games.Chips { return s.Round.ladder().step * games.Chips(s.Base) }

// CanEndOn reports whether some run of rounds has exactly a result.
func (s Session) CanEndOn(result games.Chips) bool {
	above := result - s.Worst()
	if above < 0 || result > s.Best() || above%s.step() != 0 {
		return false
	}
	return s.Round.ladder().reaches(s.Rounds, int(above/s.step()))
}

// AtMost returns the chance of a result or a worse one.
func (s Session) AtMost(result games.Chips) LogChance {
	switch {
	case result < s.Worst():
		return LogChance(math.Inf(-1))
	case result.Float() > s.Mean():
		// The smaller side is the one that can be found to many figures.
		return LogChance(math.Log1p(-s.AtLeast(result + 1).Chance()))
	default:
		return LogChance(s.Round.ladder().logUpTo(s.Rounds, int((result-s.Worst())/s.step())))
	}
}

// AtLeast returns the chance of a result or a better one.
func (s Session) AtLeast(result games.Chips) LogChance {
	s.Round = s.Round.mirrored()
	return s.AtMost(-result)
}

// Bar is the chance of the results around Net, which is in chips.
type Bar struct{ Net, Chance float64 }

// Bars groups all but the rarest results into about so many evenly spaced bars, or fewer. No bar has both losses and wins.
func (s Session) Bars(most int) []Bar {
	const unseen = 1e-4
	first, chances := s.Round.ladder().sum(s.Rounds)
	for dropped := chances[0]; dropped < unseen; dropped += chances[0] {
		first++
		chances = chances[1:]
	}
	for dropped := chances[len(chances)-1]; dropped < unseen; dropped += chances[len(chances)-1] {
		chances = chances[:len(chances)-1]
	}
	// Results bunch a bet apart, so bars of any other width would rise and fall by turns.
	step := s.step()
	inBet := max(1, int(games.Chips(s.Base)*games.Chip/step))
	inBar := (len(chances)/(most*inBet) + 1) * inBet
	width := step * games.Chips(inBar)

	var bars []Bar
	for at, chance := range chances {
		net := s.Worst() + step*games.Chips(first+at)
		intoBar := (net%width + width) % width / step
		if at == 0 || intoBar == 0 {
			lowest := net - intoBar*step
			bars = append(bars, Bar{Net: lowest.Float() + (width-step).Float()/2})
		}
		bars[len(bars)-1].Chance += chance
	}
	return bars
}
