package practice

import (
	"math"
	"math/rand/v2"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
)

const (
	// mostPlays is how many of the most valuable index plays are taught, and farthestIndex bounds their counts.
	mostPlays     = 24
	farthestIndex = 7
	// tries bounds a search among random questions, which nearly always ends within a few.
	tries = 40
)

// Key names an item. It includes the right move, so that what was learned under other rules does not count.
type Key uint16

const (
	kindShift     = 12
	playBit   Key = 1 << 14
)

// Moves are those that a question may offer. Their order is part of a stored Key.
var Moves = []games.Move{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}

func keyOf(row strategy.Hand, up int, move games.Move) Key {
	return Key(int(row.Kind)<<kindShift | row.Value<<7 | up<<3 | slices.Index(Moves, move))
}

// isSquareOf reports false for an index play, whose bit lies above the kind.
func (k Key) isSquareOf(section strategy.Kind) bool { return k>>kindShift == Key(section) }

// Item is something to learn: a square of the chart, or the index play in one.
type Item struct {
	Key  Key
	Row  strategy.Hand
	Up   int
	Move games.Move
	// Chance is how often the square is dealt.
	Chance float64

	// closeness is how much more often than usual it is asked.
	closeness float64
	// hands are those of the square whose best move is the chart's.
	hands []valued
	play  *count.Play
}

// Syllabus is all that there is to learn under some rules. It is shared, and never changed.
type Syllabus struct {
	Rules   blackjack.Rules
	Squares []Item
	// Plays is empty unless they were asked for.
	Plays []Item
}

type syllabusKey struct {
	rules blackjack.Rules
	plays bool
}

// A syllabus takes about 200 KB. lru.New fails only on a size below 1.
var syllabuses, _ = lru.New[syllabusKey, *Syllabus](32)

func syllabusKeyOf(rules blackjack.Rules, plays bool) syllabusKey {
	rules.Penetration = 0
	rules.Sides = false
	return syllabusKey{rules: rules, plays: plays}
}

// Ready reports whether Load would return at once.
func Ready(rules blackjack.Rules, plays bool) bool {
	return syllabuses.Contains(syllabusKeyOf(rules, plays))
}

// Load returns a syllabus. The first time, it takes the analyzer a second or two.
func Load(rules blackjack.Rules, plays bool) *Syllabus {
	key := syllabusKeyOf(rules, plays)
	if known, found := syllabuses.Get(key); found {
		return known
	}
	s := &Syllabus{Rules: key.rules}
	if plays {
		s.Squares = Load(rules, false).Squares
		s.addPlays()
	} else {
		s.addSquares()
	}
	syllabuses.Add(key, s)
	return s
}

// RowOf returns the row of the chart that a hand is in.
func RowOf(hand []int) strategy.Hand {
	if held := blackjack.Hold(hand...); held.Pair > 0 {
		return strategy.Hand{Kind: strategy.Pair, Value: held.Pair}
	}
	return strategy.HandOf(blackjack.Sum(hand...))
}

func (s *Syllabus) addSquares() {
	deck := cards.FullShoe(1)
	share := func(value int) float64 { return float64(deck[value-1]) / cards.DeckSize }
	for up := 1; up <= 10; up++ {
		for low := 1; low <= 10; low++ {
			for high := low; high <= 10; high++ {
				if blackjack.Hold(low, high).Natural() {
					continue
				}
				// A new shoe has any three cards, and covers any round.
				v, _ := value(s.Rules, []int{low, high}, up, nil)
				orders := 2.0
				if low == high {
					orders = 1
				}
				s.addHand(v, share(up)*share(low)*share(high)*orders)
			}
		}
	}
}

func (s *Syllabus) addHand(v valued, chance float64) {
	row := RowOf(v.hand)
	square := s.Square(row, v.up)
	if square == nil {
		s.Squares = append(s.Squares, Item{Key: keyOf(row, v.up, v.basic), Row: row, Up: v.up, Move: v.basic})
		square = &s.Squares[len(s.Squares)-1]
	}
	square.Chance += chance
	// A hand whose exact cards overturn the chart would teach the wrong lesson.
	if v.worths.Best().Move == v.basic {
		const usualMargin = 0.1
		square.hands = append(square.hands, v)
		square.closeness = min(max(usualMargin/margin(v.worths), 0.25), 3)
	}
}

// Square returns one of the Squares, or nil.
func (s *Syllabus) Square(row strategy.Hand, up int) *Item {
	if at := slices.IndexFunc(s.Squares, func(item Item) bool { return item.Row == row && item.Up == up }); at >= 0 {
		return &s.Squares[at]
	}
	return nil
}

func (s *Syllabus) addPlays() {
	for _, play := range exact.Indices(s.Rules, count.HiLo()).Plays {
		square := s.Square(play.Hand, play.Up)
		// A question has two cards, so it cannot ask about a play that only longer hands come to.
		if square == nil || !play.Involves(square.Move) || math.Abs(play.Index) > farthestIndex || len(s.Plays) == mostPlays {
			continue
		}
		item := *square
		item.Key = playBit | keyOf(play.Hand, play.Up, play.Move)
		item.closeness = 1
		item.play = &play
		s.Plays = append(s.Plays, item)
	}
}

// Of returns the squares in one section of the chart.
func (s *Syllabus) Of(kind strategy.Kind) []Item {
	return slices.DeleteFunc(slices.Clone(s.Squares), func(item Item) bool { return item.Row.Kind != kind })
}

// Ask deals a position for an item. That of an index play is at a count near the index, on either side.
func (s *Syllabus) Ask(item Item, random *rand.Rand) Position {
	usual := item.hands[random.IntN(len(item.hands))]
	for try := 0; item.play != nil && try < tries; try++ {
		const nearest, reach = 1.0, 2.0
		side := float64(2*random.IntN(2) - 1)
		at := int(math.Round(item.play.Index + side*(nearest+reach*random.Float64())))
		if position, possible := s.askAt(usual, at, item.play, random); possible && position.Turn != nil {
			return position
		}
	}
	return usual.dealt(s.Rules, random)
}

// askAt values a hand at a count. The position has a Turn if the play explains its best move.
func (s *Syllabus) askAt(usual valued, at int, play *count.Play, random *rand.Rand) (Position, bool) {
	v, possible := value(s.Rules, usual.hand, usual.up, &at)
	if !possible {
		return Position{}, false
	}
	position := v.dealt(s.Rules, random)
	position.Count = &at
	explained := play.Below
	if float64(at) >= play.Index {
		explained = play.Move
	}
	if position.Best() == explained {
		position.Turn = &Turn{Move: play.Move, Below: play.Below, Index: play.Index}
	}
	return position, true
}
