package practice

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 18)) }

func TestEverySquareIsAskedWithTheChartsAnswer(t *testing.T) {
	t.Parallel()
	european := blackjack.Rules{Decks: 1, Hands: 2, NoHole: true, HitSoft17: true, EarlySurrender: blackjack.EarlyAgainstAll, Charlie: 5}
	for _, rules := range []blackjack.Rules{blackjack.DefaultRules(), european} {
		syllabus, random := Load(rules, false), seeded(1)
		if len(syllabus.Squares) != 330 || len(syllabus.Of(strategy.Soft)) != 80 {
			t.Fatalf("%d squares", len(syllabus.Squares))
		}
		for _, square := range syllabus.Squares {
			position := syllabus.Ask(square, random)
			charted := exact.BasicStrategy(rules).Chart.Play(position.Situation())
			if position.Best() != charted || RowOf(position.Values()) != square.Row || slices.Contains(position.Cards, position.Up) {
				t.Errorf("%v against %d is asked as %+v", square.Row, square.Up, position)
			}
		}
	}
}

func TestPuzzlesAreClearAndSometimesOverturnTheChart(t *testing.T) {
	t.Parallel()
	syllabus, random, overturned := Load(blackjack.DefaultRules(), true), seeded(2), 0
	const days = 90
	for range days {
		puzzle := syllabus.Puzzle(random)
		if puzzle.Count == nil || margin(puzzle.Worths) < clearMargin {
			t.Fatalf("%+v", puzzle)
		}
		if puzzle.Best() != puzzle.Basic {
			overturned++
		}
	}
	if overturned < days/5 || overturned > days/2 {
		t.Errorf("%d of %d overturn the chart", overturned, days)
	}
	for _, play := range syllabus.Plays {
		if asked := syllabus.Ask(play, random); asked.Turn == nil {
			t.Errorf("%v against %d is asked as %+v", play.Row, play.Up, asked)
		}
	}
}

// questionsToLearn drills a player who guesses until they are corrected, until they would get 99% of the squares right.
func questionsToLearn(syllabus *Syllabus, random *rand.Rand, choose func(*Progress) Item) (questions int) {
	var progress Progress
	known, errors := map[Key]bool{}, 0.0
	chanceOfError := func(item Item) float64 { return 1 - 1/float64(len(item.hands[0].worths)) }
	for _, square := range syllabus.Squares {
		errors += chanceOfError(square)
	}
	for ; errors > 0.01*float64(len(syllabus.Squares)); questions++ {
		item := choose(&progress)
		right := known[item.Key] || random.Float64() >= chanceOfError(item)
		if !right {
			known[item.Key] = true
			errors -= chanceOfError(item)
		}
		progress.Rate(Challenge{firstRating, 2}, right)
		progress.Remember(item.Key, right, 0.1)
	}
	return questions
}

func TestALearnerNeedsFewerQuestionsThanUnderUniformDrilling(t *testing.T) {
	t.Parallel()
	const learners = 10
	syllabus, random := Load(blackjack.DefaultRules(), false), seeded(3)
	var scheduled, uniform int
	for range learners {
		scheduled += questionsToLearn(syllabus, random, func(p *Progress) Item { return p.Choose(syllabus.Squares, random) })
		uniform += questionsToLearn(syllabus, random, func(*Progress) Item { return syllabus.Squares[random.IntN(len(syllabus.Squares))] })
	}
	if t.Logf("%d questions, against %d", scheduled/learners, uniform/learners); 3*scheduled > 2*uniform {
		t.Error("that is not clearly fewer")
	}
}

func TestAMissReturnsAtGrowingIntervalsUntilItSticks(t *testing.T) {
	t.Parallel()
	syllabus, random := Load(blackjack.DefaultRules(), false), seeded(4)
	var progress Progress
	missed := progress.Choose(syllabus.Squares, random)
	progress.Rate(Challenge{firstRating, 2}, false)
	progress.Remember(missed.Key, false, 0.1)
	var intervals []int
	for last := 1; progress.Answered < 200; {
		item := progress.Choose(syllabus.Squares, random)
		if item.Key == missed.Key {
			intervals, last = append(intervals, progress.Answered-last), progress.Answered+1
		}
		progress.Rate(Challenge{firstRating, 2}, true)
		progress.Remember(item.Key, true, 0)
	}
	if !slices.Equal(intervals, []int{3, 13, 51}) || progress.Mastery(missed) != Mastered {
		t.Errorf("it came back after %v, and is %v", intervals, progress.Mastery(missed))
	}
}

func TestAHardQuestionMovesTheRatingMoreIfRightAndLessIfWrong(t *testing.T) {
	change := func(difficulty int, right bool) int { return new(Progress).Rate(Challenge{difficulty, 2}, right) }
	if change(1400, true) != 22 || change(600, true) != 2 || change(1400, false) != -26 || change(600, false) != -46 {
		t.Error(change(1400, true), change(600, true), change(1400, false), change(600, false))
	}
	closeCall := Position{Worths: exact.Values{{Move: blackjack.Hit, EV: -0.54}, {Move: blackjack.Stand, EV: -0.55}}}
	plain := Position{Worths: exact.Values{{Move: blackjack.Hit, EV: -0.85}, {Move: blackjack.Stand, EV: 0.7}}}
	if closeCall.Challenge().Difficulty < plain.Challenge().Difficulty+500 {
		t.Error(closeCall.Challenge().Difficulty, plain.Challenge().Difficulty)
	}
}

func TestGuessingGainsNoRatingHoweverHardTheQuestions(t *testing.T) {
	var halfRight, neverRight Progress
	for answer := range 1000 {
		halfRight.Rate(Challenge{1700, 2}, answer%2 == 0)
		neverRight.Rate(Challenge{1700, 2}, false)
	}
	if halfRight.Rating() > firstRating || neverRight.Rating() != lowestRating {
		t.Error(halfRight.Rating(), neverRight.Rating())
	}
}

func TestATraysTrueCountIsNearAWholeNumber(t *testing.T) {
	random := seeded(5)
	for decks := 1; decks <= 8; decks++ {
		for range 50 {
			tray := NewTray(decks, random)
			if off := tray.Exact() - float64(tray.Answer()); tray.Answer() == 0 || max(off, -off) > 0.21 || tray.DecksLeft() < 0.5 {
				t.Fatalf("%+v", tray)
			}
		}
	}
}

func FuzzMemory(f *testing.F) {
	packed, _ := Memory{7: {Rights: 2, Misses: 15, Lost: 200, Due: 65535}, playBit: {}}.MarshalText()
	f.Add(packed)
	f.Fuzz(func(t *testing.T, encoded []byte) {
		var first, second Memory
		if first.UnmarshalText(encoded) != nil {
			return
		}
		again, _ := first.MarshalText()
		if err := second.UnmarshalText(again); err != nil || !maps.Equal(first, second) {
			t.Errorf("%v became %v, %v", first, second, err)
		}
	})
}
