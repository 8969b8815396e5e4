package tournament

import (
	"cmp"
	"slices"

	"croupier/games"
)

// NewRun starts one entrant's part of a tournament that everyone plays in their own time. It holds no buy-in and pays
// no prize, since those belong to the whole field. Each bet is dealt at once.
func NewRun(config Config, table games.Table, player games.Player) *Tournament {
	config.Alone = true
	config.BuyIn, config.Prize = 0, 0
	entrant := Entrant{Player: player, Stack: config.Stack, Before: config.Stack, Turnout: Expected}
	return &Tournament{Config: config, Table: table, Stage: Running, Entrants: []Entrant{entrant}}
}

// unconcealed returns a view for a run, which has nobody to keep its entrant's progress from.
func unconcealed(view games.View) games.View {
	for at := range view.Seats {
		view.Seats[at].Opening = nil
	}
	return view
}

// Score is what a run counts for.
type Score struct {
	Player games.Player `json:"player"`
	// Stack is net of any forfeits.
	Stack     games.Chips `json:"stack"`
	GivenAway games.Chips `json:"given_away,omitempty"`
	// Begun says that a bet has been made, and Forfeited counts the hands that were left unplayed.
	Begun     bool `json:"begun,omitempty"`
	Forfeited int  `json:"forfeited,omitempty"`
}

// Score returns what a run would count for if it ended now. A hand in play is lost, or a bad one could be walked away
// from, and each later hand forfeits its minimum bet.
func (t *Tournament) Score() Score {
	entrant := t.Entrants[0]
	score := Score{Player: entrant.Player, Stack: entrant.Stack, GivenAway: entrant.GivenAway, Begun: entrant.Turnout == Present}
	if t.Stage != Running {
		return score
	}
	score.Forfeited = t.Config.Hands - t.Played
	view, next := t.Table.View(""), t.Played
	if view.Phase == games.Playing {
		next++
	}
	for ; next < t.Config.Hands; next++ {
		score.Stack = max(score.Stack-t.minimumAfter(next, view.Cover), 0)
	}
	return score
}

// Compare is negative if a score ranks above another. One that was never begun ranks last.
func (s Score) Compare(other Score) int {
	return cmp.Or(falseFirst(!s.Begun, !other.Begun), cmp.Compare(other.Stack, s.Stack), cmp.Compare(s.GivenAway, other.GivenAway))
}

// Place sorts some scores, best first, and returns their standings in the same order. The pool is shared as if only
// those who have begun had entered, so if nobody has then none of it is paid.
func Place(scores []Score, pool games.Chips) []Standing {
	slices.SortStableFunc(scores, Score.Compare)
	standings, begun := make([]Standing, len(scores)), 0
	for at, score := range scores {
		standings[at] = Standing{Player: score.Player, Place: at + 1, Stack: score.Stack}
		if at > 0 && scores[at-1].Compare(score) == 0 {
			standings[at].Place = standings[at-1].Place
		}
		if score.Begun {
			begun++
		}
	}
	if begun > 0 {
		award(standings[:begun], pool)
	}
	return standings
}
