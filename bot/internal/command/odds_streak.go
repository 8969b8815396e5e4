package command

import (
	"cmp"
	"context"
	"math/big"

	"croupier/bot/internal/parse"
	"croupier/bot/internal/picture"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/odds"
)

const shortFraction = 30

type streakFigures struct {
	Probability float64 `json:"probability"`
	Fraction    string  `json:"fraction,omitempty"`
	EitherSide  float64 `json:"either_side"`
	// TiesSkipped is set for baccarat's Banker and Player.
	TiesSkipped      *float64 `json:"ties_skipped,omitempty"`
	LikeliestLongest int      `json:"likeliest_longest"`
}

// streakQuestion is a run of one outcome, which has a rival whose runs make the either-side figure.
type streakQuestion struct {
	trials, length int
	chance, rival  *big.Rat
	// tie is the chance of a tie, for baccarat's Banker and Player.
	tie float64
}

func oddsStreak(c *Call) error {
	spot, isSpot := parse.Pick(&c.args, parse.Spots)
	trialsWord, _ := c.args.OptionOrNext("n")
	lengthWord, given := c.args.OptionOrNext("k")
	if !given {
		return text.Refuse("input.streak")
	}
	trials, trialsErr := parse.Int(trialsWord, "N", 1, odds.MaxTrials)
	length, lengthErr := parse.Int(lengthWord, "K", 1, odds.MaxTrials)
	question := streakQuestion{trials: int(trials), length: int(length), chance: big.NewRat(1, 2)}
	var chanceErr error
	decks := c.Settings().BaccaratDecks
	if word, given := c.args.OptionOrNext("p"); given && !isSpot {
		if spot, isSpot = parse.Spots[word.Text]; !isSpot {
			question.chance, chanceErr = parse.Chance(word)
		}
	} else if given {
		chanceErr = text.Refuse("args.word", word.Quoted())
	}
	if isSpot && chanceErr == nil {
		decks, chanceErr = c.takeBaccaratDecks()
	}
	if err := cmp.Or(trialsErr, lengthErr, chanceErr); err != nil {
		return err
	}
	return c.later(func(_ context.Context, r *report) error {
		if isSpot {
			question.ofBaccarat(spot, newShoeOdds(decks))
		}
		if question.rival == nil {
			question.rival = new(big.Rat).Sub(big.NewRat(1, 1), question.chance)
		}
		return question.answer(r)
	})
}

func newShoeOdds(decks int) baccarat.Odds {
	// Enumerate objects only to a shoe of the wrong size.
	counted, _ := baccarat.Enumerate(baccarat.FullShoe(decks))
	return counted
}

func (q *streakQuestion) ofBaccarat(spot games.Spot, counted baccarat.Odds) {
	q.chance = big.NewRat(counted.Ways(spot), counted.Total)
	if spot == baccarat.Banker || spot == baccarat.Player {
		q.rival, q.tie = big.NewRat(counted.Banker+counted.Player-counted.Ways(spot), counted.Total), counted.Probability(baccarat.Tie)
	}
}

func (q *streakQuestion) answer(r *report) error {
	streak, err := odds.NewStreak(q.trials, q.chance)
	if err != nil {
		return err
	}
	data := streakFigures{Probability: streak.AtLeast(q.length), LikeliestLongest: streak.LikeliestLongest()}
	if data.EitherSide, err = streak.EitherSide(q.length, q.rival); err != nil {
		return err
	}
	chance, _ := q.chance.Float64()
	// A float64 rounds the all but certain up to 1.
	percent := func(p float64) string {
		if chance < 1 && q.length > 1 {
			p = min(p, 1-1e-9)
		}
		return view.Percent(p)
	}
	r.Say("streak.answer", percent(data.Probability), q.length, q.trials, view.Percent(chance))
	if fraction := streak.Fraction(q.length); fraction != nil && !fraction.IsInt() && len(fraction.String()) <= shortFraction {
		data.Fraction = fraction.String()
		r.Say("streak.fraction", data.Fraction)
	}
	r.Say(pick(q.tie > 0, "streak.either-hand", "streak.either"), percent(data.EitherSide))
	if q.tie > 0 {
		data.TiesSkipped = new(odds.SkippingTies(q.trials, q.length, chance, q.tie))
		r.Say("streak.ties", percent(*data.TiesSkipped))
	}
	r.Say("streak.longest", data.LikeliestLongest)
	if r.wantsPicture {
		r.Say("streak.chart")
		r.draw(q.plot(streak, data).PNG)
	}
	return figures(r, data)
}

func (q *streakQuestion) plot(streak odds.Streak, data streakFigures) picture.Plot {
	const points = 40
	last := min(q.trials, max(q.length+2, 2*data.LikeliestLongest+4))
	var line []picture.Point
	for length := 0; length <= last; length += max(1, last/points) {
		line = append(line, picture.Point{X: float64(length), Y: streak.AtLeast(length)})
	}
	return picture.Plot{Lines: [][]picture.Point{line}, Mark: &picture.Point{X: float64(q.length), Y: data.Probability}, Percent: true}
}
