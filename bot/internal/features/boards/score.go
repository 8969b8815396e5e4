package boards

import (
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/games"
	"croupier/store"
)

// minDecisions is how many graded decisions put a player on an accuracy board.
const minDecisions = 20

// accuracyScale leaves room below the accuracy, in hundredths of a percent, for the decisions as a tie-break.
const accuracyScale = 1_000_000

// Periods are the periods that one result counts in.
type Periods struct {
	tx   *state.Tx
	list []Period
}

// Current returns the periods at an instant, and has the community remember to expire them.
func (b Boards) Current(at state.Instant) Periods {
	list := []Period{b.Day(at), b.Week(at), b.Month(at), b.AllTime()}
	if schedule := postingIn(b.tx.Settings()); schedule.Spec != "" && !schedule.EndsPeriods() {
		list = append(list, b.span())
	}
	for _, p := range list {
		b.remember(p)
	}
	return Periods{tx: b.tx, list: list}
}

// Add adds to a player's points, overall and at one game.
func (p Periods) Add(metric Metric, id game.ID, player games.Player, points int64) {
	for _, period := range p.list {
		p.addIn(period, metric, id, player, points)
	}
}

func (p Periods) addIn(period Period, metric Metric, id game.ID, player games.Player, points int64) {
	wallet := bank.In(p.tx).Of(player)
	p.tx.Score(wallet.Board(boardName(period, metric, "")), store.Add, string(player), points)
	p.tx.Score(wallet.Board(boardName(period, metric, id)), store.Add, string(player), points)
	// Moving the time zone west can bring back a day that has been posted. New results are worth another post.
	if kept := calendarOf(p.tx); kept.Posted == period.Name {
		kept.Posted = ""
	}
}

// Tallied returns a tally as it counts in each of the periods.
func (p Periods) Tallied(tally bank.Tally) bank.Tallies {
	tallies := bank.Tallies{}
	for _, period := range p.list {
		tallies[period.Name] = tally
	}
	return tallies
}

// AddAccuracy ranks a player by their tallies with more added, and returns those for the caller to keep.
func (p Periods) AddAccuracy(player games.Player, before bank.Tallies, more bank.Tally) bank.Tallies {
	wallet := bank.In(p.tx).Of(player)
	after := before.Plus(wallet.Carried).Plus(p.Tallied(more))
	wallet.Carried = nil
	calendarOf(p.tx).prune(after)
	for _, period := range p.list {
		if sum := after[period.Name]; sum.Decisions >= minDecisions {
			points := sum.Sound*10_000/sum.Decisions*accuracyScale + min(sum.Decisions, accuracyScale-1)
			p.tx.Score(wallet.Board(boardName(period, Accuracy, "")), store.Set, string(player), int64(points))
		}
	}
	return after
}

// set gives a player their points on a board that is Timeless.
func (b Boards) set(p Period, metric Metric, player games.Player, points int) {
	// The change belongs to none of the current periods, but makes them worth a scheduled post.
	if chosen := postingIn(b.tx.Settings()); chosen.Spec != "" && chosen.Board.Timeless() {
		b.Current(b.tx.Now)
	}
	b.remember(p)
	b.tx.Score(bank.In(b.tx).Of(player).Board(boardName(p, metric, "")), store.Set, string(player), int64(points))
}
