package luck_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"croupier/games"
	"croupier/games/luck"
)

const chip = games.Chip

func wager(win float64, pays games.Chips) luck.Spread {
	return luck.SpreadOf(map[games.Chips]float64{-chip: 1 - win, pays * chip: win})
}

var banker = luck.SpreadOf(map[games.Chips]float64{-chip: 0.446247, 0: 0.095156, 95: 0.458597})

// logBinomial adds up the chances of some numbers of wins, term by term.
func logBinomial(rounds int, win float64, fewest, most int) float64 {
	var terms []float64
	for wins := fewest; wins <= most; wins++ {
		terms = append(terms, distuv.Binomial{N: float64(rounds), P: win}.LogProb(float64(wins)))
	}
	return floats.LogSumExp(terms)
}

func TestTailsAreBinomialHoweverFarOut(t *testing.T) {
	for _, c := range []struct {
		rounds, wins int
		win          float64
		pays         games.Chips
	}{
		{1, 0, 0.5, 1}, {1, 1, 0.0225, 40}, {10, 0, 0.0225, 40}, {10, 1, 0.0225, 40}, {10, 9, 0.0225, 40}, {10, 10, 0.0225, 40},
		{1000, 480, 18.0 / 38, 1}, {1000, 1, 18.0 / 38, 1}, {5000, 0, 0.5, 1}, {5000, 4990, 0.095, 8},
		{luck.MaxRounds, 499_000, 0.5, 1}, {luck.MaxRounds, 3, 0.0225, 40},
	} {
		session := luck.Session{Round: wager(c.win, c.pays), Rounds: c.rounds, Base: 10}
		result := 10 * chip * (games.Chips(c.wins)*(c.pays+1) - games.Chips(c.rounds))
		if got, want := float64(session.AtMost(result)), logBinomial(c.rounds, c.win, 0, c.wins); !(math.Abs(got-want) < 1e-7) {
			t.Errorf("%+v: at most is e^%v, want e^%v", c, got, want)
		}
		if got, want := float64(session.AtLeast(result)), logBinomial(c.rounds, c.win, c.wins, c.rounds); !(math.Abs(got-want) < 1e-7) {
			t.Errorf("%+v: at least is e^%v, want e^%v", c, got, want)
		}
	}
}

// convolve adds up a session's rounds one at a time.
func convolve(session luck.Session) map[games.Chips]float64 {
	sums := map[games.Chips]float64{0: 1}
	for range session.Rounds {
		before := maps.Clone(sums)
		clear(sums)
		for sum, chance := range before {
			for _, result := range session.Round {
				sums[sum+result.Net*games.Chips(session.Base)] += chance * result.Chance
			}
		}
	}
	return sums
}

func TestAnySessionAgreesWithAddingItsRoundsOneByOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 60 {
		counts := map[games.Chips]float64{-chip: 1, games.Chips(1+random.IntN(20)) * 10: random.Float64()}
		for range random.IntN(4) {
			counts[games.Chips(random.IntN(41)-20)*10] = math.Pow(10, -5*random.Float64())
		}
		session := luck.Session{Round: luck.SpreadOf(counts), Rounds: 1 + random.IntN(40), Base: 1 + random.Int64N(3)}
		if trial%4 == 0 {
			session.Round = banker
		}
		sums := convolve(session)
		for range 20 {
			result := session.Worst() + 5*games.Chips(random.Int64N(int64(session.Best()-session.Worst())/5+5)-2)
			var atMost, atLeast float64
			for sum, chance := range sums {
				if sum <= result {
					atMost += chance
				}
				if sum >= result {
					atLeast += chance
				}
			}
			worse, better := session.AtMost(result).Chance(), session.AtLeast(result).Chance()
			if !(math.Abs(worse-atMost) <= 1e-7*atMost && math.Abs(better-atLeast) <= 1e-7*atLeast) {
				t.Errorf("%+v, %v: got %v and %v, want %v and %v", session, result, worse, better, atMost, atLeast)
			}
			if got := session.CanEndOn(result); got != (sums[result] > 0) {
				t.Errorf("%+v can end on %v: %v", session, result, got)
			}
		}
	}
}

func TestALongSessionCannotEndJustShortOfItsBest(t *testing.T) {
	session := luck.Session{Round: banker, Rounds: luck.MaxRounds, Base: 100}
	for short, want := range map[games.Chips]bool{0: true, 5: false, 95: true, 100: false, 190: true, 195: true, 200: false} {
		if got := session.CanEndOn(session.Best() - short*chip); got != want {
			t.Errorf("%d short of the best: %v", short, got)
		}
	}
}

func TestBarsAreEvenAndKeepLossesApart(t *testing.T) {
	for _, spread := range []luck.Spread{banker, wager(0.0225, 40), wager(0.49, 1)} {
		for _, rounds := range []int{1, 2, 11, 1000, 50_000} {
			session := luck.Session{Round: spread, Rounds: rounds, Base: 10}
			bars := session.Bars(60)
			var total, behind float64
			for at, bar := range bars {
				total += bar.Chance
				if bar.Net < 0 {
					behind += bar.Chance
				}
				if at > 0 && math.Abs(bar.Net-bars[at-1].Net-(bars[1].Net-bars[0].Net)) > 1e-6 {
					t.Errorf("%+v: bar %d is out of step", session, at)
				}
			}
			if want := session.AtMost(-1).Chance(); len(bars) < 2 || len(bars) > 62 || total < 0.9998 || math.Abs(behind-want) > 2e-4 {
				t.Errorf("%+v: %d bars hold %v, and %v behind for %v", session, len(bars), total, behind, want)
			}
		}
	}
}

func TestATallyOfUnevenBetsIsPlacedAsOftenAsItSays(t *testing.T) {
	const players, rounds = 20_000, 200
	random, chances := rand.New(rand.NewPCG(3, 4)), []float64{0.01, 0.1, 0.5, 0.9, 0.99}
	tie := wager(0.095, 8).Moments()
	seen := make([]float64, len(chances))
	for range players {
		var tally luck.Tally
		for round := range rounds {
			stake := games.Chips(20+round%37) * chip
			net := -stake
			if random.Float64() < 0.095 {
				net = 8 * stake
			}
			tally = tally.Plus(net.Float(), tie.Times(stake))
		}
		asBad, known := tally.AsBad()
		for at, chance := range chances {
			if known && asBad <= chance {
				seen[at]++
			}
		}
	}
	for at, chance := range chances {
		if got := seen[at] / players; math.Abs(got-chance) > 4*math.Sqrt(chance*(1-chance)/players) {
			t.Errorf("%v of the players were placed in the lowest %v", got, chance)
		}
	}
}

func TestATallyThatFollowsNoCurveIsNotPlaced(t *testing.T) {
	repeat := func(rounds int, bet luck.Moments) (tally luck.Tally) {
		for range rounds {
			tally = tally.Plus(0, bet)
		}
		return tally
	}
	even := banker.Moments()
	for name, tally := range map[string]luck.Tally{
		"too few rounds": repeat(luck.FewestRounds-1, even),
		"long shots":     repeat(100, wager(0.0225, 40).Moments()),
		"one huge bet":   repeat(100, even).Plus(0, even.Times(50*chip)),
		"nothing risked": repeat(100, luck.Moments{}),
	} {
		if chance, known := tally.AsBad(); known {
			t.Errorf("%s: placed at %v", name, chance)
		}
	}
	if _, known := repeat(luck.FewestRounds, even).AsBad(); !known {
		t.Error("enough even bets are not placed")
	}
}
