package exact

import (
	"cmp"
	"math"
	"slices"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
)

type indicesKey struct {
	rules blackjack.Rules
	shoe  countedShoe
}

var derivedIndices = newCache[indicesKey, *count.Indices](64)

// Indices derives a system's index plays under valid rules. The result is shared and must not be changed.
//
// An index is the count at which two moves are worth the same, over all the hands that it governs. It is moved as
// far as it must be to leave the chart alone on a shoe's first two cards, where the chart is exactly right.
func Indices(rules blackjack.Rules, system count.System) *count.Indices {
	return derivedIndices.get(indicesKey{rules: playingRules(rules), shoe: newCountedShoe(rules, system)}, deriveIndices)
}

func deriveIndices(key indicesKey) *count.Indices {
	search := newIndexSearch(key.shoe)
	indices := &count.Indices{Basic: &BasicStrategy(key.rules).Chart, Insurance: insuranceIndex(search)}
	for up := 1; up <= 10; up++ {
		met := newColumn(key.rules, indices.Basic, up)
		met.sample(key.shoe)
		met.mergeLongerHands()
		for asked, hands := range met.questions(indices.Basic) {
			q := squareQuestion{question: asked, search: search, chart: indices.Basic, hands: hands}
			if play, found := q.play(); found {
				indices.Plays = append(indices.Plays, play)
			}
		}
	}
	slices.SortFunc(indices.Plays, func(a, b count.Play) int {
		return cmp.Or(
			cmp.Compare(b.Gain, a.Gain),
			cmp.Compare(a.Hand.String(), b.Hand.String()),
			cmp.Compare(a.Up, b.Up),
			cmp.Compare(a.Index, b.Index),
		)
	})
	return indices
}

// insuranceIndex finds where a third of the unseen cards are tens, with an ace showing.
func insuranceIndex(search *indexSearch) float64 {
	ace := search.tally(cards.CountValues(1))
	insure := decision{reach: 2 * farthestStep, lead: func(at float64) (lead, weight float64) {
		met := search.occurrence(at, ace)
		return search.tilted(met.tilt).without(1).insuranceValue(), met.density
	}}
	// No two cards make insurance pay off a new shoe.
	for low := 1; low <= 10; low++ {
		for high := low; high <= 10; high++ {
			insure.kept = append(insure.kept, search.system.Count(cards.CountValues(1, low, high), search.decks))
		}
	}
	if best, found := search.best(insure); found && best.rising {
		return best.index
	}
	return math.Inf(1)
}

// question is whether to make one move in one square of the chart.
type question struct {
	row  strategy.Hand
	up   int
	move games.Move
}

// questions returns the hands that each question of the column governs.
func (c *column) questions(chart *strategy.Chart) map[question][]*metHand {
	governed := map[question][]*metHand{}
	for _, h := range c.hands {
		// A hand near a Charlie has rows of its own, which no index changes.
		if chart.RowByCards(h.held.Total, h.held.Cards) != chart.Row(h.held.Total) {
			continue
		}
		worth := h.curve.at(0)
		for _, move := range strategy.Considered() {
			asked := question{row: strategy.HandOf(h.held.Total), up: c.up, move: move}
			if h.choices.Split && !chart.PairFollowsTotal(h.held.Pair, c.up, move) {
				asked.row = strategy.Hand{Kind: strategy.Pair, Value: h.held.Pair}
			}
			if worth.allows(move) {
				governed[asked] = append(governed[asked], h)
			}
		}
	}
	return governed
}

// squareQuestion is a question with all that it takes to answer it.
type squareQuestion struct {
	question
	search *indexSearch
	chart  *strategy.Chart
	hands  []*metHand
}

// worth sums the values of the hands that face the question at a count, weighted by how often they do.
// A hand that is better surrendered, say, never faces the question of standing.
func (q squareQuestion) worth(at float64) (sum moveWorth, total float64) {
	for _, h := range q.hands {
		met := q.search.occurrence(at, h.tally)
		worth, weight := h.curve.at(met.tilt), h.chance*met.density
		if weight > 0 && worth.cell().Reaches(q.move) {
			sum = sum.plus(worth, weight)
			total += weight
		}
	}
	return sum, total
}

// kept returns the counts of the openings, off a new shoe, that face the question and that the chart plays exactly right.
func (q squareQuestion) kept() (counts []float64) {
	for _, h := range q.hands {
		best, charted := h.curve.at(0).cell(), q.chart.Square(h.held, q.up, h.choices)
		if h.isOpening() && best.Reaches(q.move) && best.Move(h.choices) == charted.Move(h.choices) {
			counts = append(counts, q.search.system.Count(h.shown, q.search.decks))
		}
	}
	return counts
}

func (q squareQuestion) play() (play count.Play, found bool) {
	best, found := q.search.best(decision{
		charted: q.chart.Of(q.row)[q.up].Makes(q.move),
		kept:    q.kept(),
		reach:   farthestStep,
		lead: func(at float64) (lead, weight float64) {
			sum, total := q.worth(at)
			lead, _ = sum.against(q.move)
			return lead / total, total
		},
	})
	if !found {
		return count.Play{}, false
	}
	sum, _ := q.worth(best.near)
	_, rival := sum.against(q.move)
	play = count.Play{Hand: q.row, Up: q.up, Move: q.move, Below: rival, Index: best.index, Gain: best.gain}
	if !best.rising {
		play.Move, play.Below = rival, q.move
	}
	return play, true
}
