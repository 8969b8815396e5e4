package tournament

import "croupier/games"

// Grader is a table that can judge the decisions of the round that it has just settled.
type Grader interface {
	// GivenAway returns how much less each player's moves were worth, on average, than the best ones.
	GivenAway() map[games.Player]games.Chips
}

// duplicate is points, with a tally of mistakes. Equal stacks are common when everyone has the same cards, and the
// tally ranks them.
type duplicate struct{ points }

func (duplicate) score(t *Tournament) {
	grader, grades := t.Table.(Grader)
	if !grades {
		return
	}
	costs := grader.GivenAway()
	for _, entrant := range t.playing() {
		entrant.GivenAway += costs[entrant.Player]
	}
}
