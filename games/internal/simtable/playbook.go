package simtable

import (
	"math"
	"slices"
	"sort"

	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/strategy"
	"croupier/games/internal/handgraph"
)

// Page is how to play over a range of counts.
type Page struct {
	// From is the count at which it starts, in tenths. That of the first page is not used.
	From   int
	Chart  *strategy.Chart
	Insure bool
}

// Playbook is pages by rising count.
type Playbook []Page

// PlaybookOf returns a page for each range between two indices.
func PlaybookOf(indices *count.Indices) Playbook {
	changes := []float64{math.Inf(-1)}
	for _, play := range indices.Plays {
		changes = append(changes, play.Index)
	}
	if !math.IsInf(indices.Insurance, 0) {
		changes = append(changes, indices.Insurance)
	}
	slices.Sort(changes)
	var book Playbook
	for _, from := range slices.Compact(changes) {
		tenths := int(math.Round(10 * max(from, math.MinInt16)))
		book = append(book, Page{From: tenths, Chart: indices.Chart(from), Insure: from >= indices.Insurance})
	}
	return book
}

// find returns the number of the page for a count in tenths.
func (b Playbook) find(tenths int) int {
	return sort.Search(len(b)-1, func(page int) bool { return b[page+1].From > tenths })
}

// ladder is the moves that a playbook makes in one place, by rising count.
type ladder []rung

// rung is a move and the count at which it starts, in tenths. That of the first rung is not used.
type rung struct {
	from   int
	chosen handgraph.Move
}

func (b Playbook) ladder(moveOn func(Page) handgraph.Move) (rungs ladder) {
	for _, page := range b {
		if chosen := moveOn(page); rungs == nil || chosen != rungs[len(rungs)-1].chosen {
			rungs = append(rungs, rung{page.From, chosen})
		}
	}
	return rungs
}

// insurance returns nil for a playbook that never insures. In its ladder, stand means to decline.
func (b Playbook) insurance() ladder {
	if !slices.ContainsFunc(b, func(page Page) bool { return page.Insure }) {
		return nil
	}
	return b.ladder(func(page Page) handgraph.Move {
		if page.Insure {
			return handgraph.Insure
		}
		return handgraph.Stand
	})
}

// at returns the move for a count of tenths divided by a positive divisor.
func (l ladder) at(tenths, divisor int) handgraph.Move {
	reached := len(l) - 1
	for _, next := range l[1:] {
		// The shift gives -1 for a rung that is too high, and spares a jump that would often be mispredicted.
		reached += (tenths - next.from*divisor) >> 63
	}
	return l[reached].chosen
}

// hand knows the simulated player's moves.
type hand = handgraph.Hand[plan]

// plan is how the player plays a hand against each upcard.
type plan struct {
	own [11]handgraph.Move
	// byCount is set where the move varies with the count.
	byCount [11]ladder
}

// varies stands for a move that depends on the count, or on chance.
const varies = handgraph.MoveCount

// emptyHand returns a hand before its first card, with a plan for each that can come of it.
func (b Playbook) emptyHand(rules blackjack.Rules) *hand {
	empty, all := handgraph.Compile[plan](rules)
	for _, h := range all {
		for up := 1; up <= 10; up++ {
			h.Notes.own[up], h.Notes.byCount[up] = b.decide(h, up)
		}
	}
	return empty
}

func (b Playbook) decide(h *hand, up int) (handgraph.Move, ladder) {
	moveOn := func(page Page) handgraph.Move { return h.ByChart(page.Chart, up) }
	switch {
	case h.Moves[up] == 0:
		return handgraph.Stand, nil
	case len(b) > 0 && moveOn(b[0]) == moveOn(b[len(b)-1]):
		// A move is made over one range of counts, so two pages that agree stand for all those between them.
		return moveOn(b[0]), nil
	default:
		return varies, b.ladder(moveOn)
	}
}
