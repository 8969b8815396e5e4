package practice

import (
	"math"
	"math/rand/v2"
	"slices"

	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
)

// A fair question has a best move that is clearly ahead, but not so far that nobody would think twice.
const (
	clearMargin   = 0.015
	obviousMargin = 0.15
)

func isFair(worths exact.Values) bool {
	lead := margin(worths)
	return lead >= clearMargin && lead <= obviousMargin
}

// isTrivial reports a total that everyone would hit, however near another move comes.
func isTrivial(square Item) bool { return square.Row.Kind == strategy.Hard && square.Row.Value < 8 }

// Quiz returns so many fair positions, each from another square.
func (s *Syllabus) Quiz(questions int, random *rand.Rand) (positions []Position) {
	for _, at := range random.Perm(len(s.Squares)) {
		square := s.Squares[at]
		if position := s.Ask(square, random); isFair(position.Worths) && !isTrivial(square) && len(positions) < questions {
			positions = append(positions, position)
		}
	}
	return positions
}

// Puzzle returns a fair position. In about one of three, the count overturns the chart. Every puzzle has a count,
// or seeing one would be a hint. The syllabus must have its Plays.
func (s *Syllabus) Puzzle(random *rand.Rand) Position {
	const oneIn, farthest = 3, 5
	overturns := random.IntN(oneIn) == 0
	for range tries * oneIn {
		item, at := s.Squares[random.IntN(len(s.Squares))], random.IntN(2*farthest)-farthest+1
		if overturns && len(s.Plays) > 0 {
			item = s.Plays[random.IntN(len(s.Plays))]
			at += int(math.Round(item.play.Index))
		}
		usual := item.hands[random.IntN(len(item.hands))]
		if margin(usual.worths) > obviousMargin || isTrivial(item) {
			continue
		}
		position, possible := s.askAt(usual, at, s.playIn(item), random)
		if possible && isFair(position.Worths) && overturns == (position.Best() != position.Basic) && (position.Turn != nil || !overturns) {
			return position
		}
	}
	return s.Quiz(1, random)[0]
}

// playIn returns the most valuable play that is taught in an item's square, or else one that explains nothing.
func (s *Syllabus) playIn(item Item) *count.Play {
	if item.play != nil {
		return item.play
	}
	if at := slices.IndexFunc(s.Plays, func(other Item) bool { return other.Row == item.Row && other.Up == item.Up }); at >= 0 {
		return s.Plays[at].play
	}
	return &count.Play{}
}
