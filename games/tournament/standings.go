package tournament

import (
	"cmp"
	"math"
	"slices"

	"croupier/games"
)

// Standing is an entrant's place.
type Standing struct {
	Player games.Player
	// Place counts from 1. Entrants who tie share one.
	Place int
	// Stack includes any chips staked on the hand in play, so it gives away no sealed bet.
	Stack games.Chips
	Out   bool
	// Prize is set once the tournament has finished.
	Prize games.Chips
}

// Pool returns the buy-ins and the added prize.
func (t *Tournament) Pool() games.Chips {
	return t.Config.BuyIn*games.Chips(t.People()) + t.Config.Prize
}

// shares returns the percentage of the pool for each paid place.
func shares(entrants int) []games.Chips {
	if entrants < 5 {
		return []games.Chips{100}
	}
	return []games.Chips{50, 30, 20}
}

// rank is negative if a is ahead of b.
func (t *Tournament) rank(a, b Entrant) int {
	lasted := func(e Entrant) int { return cmp.Or(e.Exit, math.MaxInt) }
	return cmp.Or(
		falseFirst(t.forfeits(a), t.forfeits(b)),
		cmp.Compare(lasted(b), lasted(a)),
		falseFirst(a.Turnout == NoShow, b.Turnout == NoShow),
		cmp.Compare(b.Before, a.Before),
		cmp.Compare(a.GivenAway, b.GivenAway),
	)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	default:
		return -1
	}
}

// Standings ranks the entrants: those still in by stack, then the others by how long they lasted. Of two equal
// stacks, the one that has given less away is ahead. No-shows come last, unless they missed only one bet.
func (t *Tournament) Standings() []Standing {
	ranked := slices.SortedStableFunc(slices.Values(t.Entrants), t.rank)
	standings := make([]Standing, len(ranked))
	for at, entrant := range ranked {
		standings[at] = Standing{Player: entrant.Player, Place: at + 1, Stack: entrant.Before, Out: entrant.Exit > 0}
		// One who left in the last hand, which was then never settled, has lost nothing on it.
		if entrant.Exit > 0 && (!entrant.Left || entrant.Lasted < t.Played) {
			standings[at].Stack = entrant.Stack
		}
		if at > 0 && t.rank(ranked[at-1], entrant) == 0 {
			standings[at].Place = standings[at-1].Place
		}
	}
	if t.Stage == Finished {
		awardToPeople(standings, t.Pool())
	}
	return standings
}

// award splits the prizes of tied places evenly. Odd hundredths go to whoever joined first.
func award(standings []Standing, pool games.Chips) {
	prizes := make([]games.Chips, len(standings))
	left := pool
	for at, share := range shares(len(standings)) {
		prizes[at] = pool * share / 100
		left -= prizes[at]
	}
	prizes[0] += left
	for first := 0; first < len(standings); {
		var sum, tied games.Chips
		for at := first; at < len(standings) && standings[at].Place == first+1; at++ {
			sum += prizes[at]
			tied++
		}
		for i := range tied {
			standings[first].Prize = (sum + tied - 1 - i) / tied
			first++
		}
	}
}

func (t *Tournament) pay(outcome *games.Outcome) {
	t.Stage = Finished
	t.Shoe().EndRound(true)
	outcome.House -= t.Config.Prize
	for _, standing := range t.Standings() {
		outcome.Pay(standing.Player, standing.Prize)
	}
}
