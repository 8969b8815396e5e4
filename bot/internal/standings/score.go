package standings

import (
	"croupier/bot/internal/game"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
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
	list []state.Period
}

// Current returns the periods at an instant, and has the community remember to expire them.
func (b Boards) Current(at state.Instant) Periods {
	list := []state.Period{b.Day(at), b.Week(at), b.AllTime()}
	if spec := b.tx.Settings().Leaderboard.Spec; spec != "" && spec != settings.Daily && spec != settings.Weekly {
		list = append(list, span(b.tx))
	}
	community := b.tx.Community()
	for _, p := range list {
		if !community.Knows(p.Name) {
			community.Periods = append(community.Periods, p)
		}
	}
	return Periods{tx: b.tx, list: list}
}

// Add adds to a player's points, overall and at one game.
func (p Periods) Add(metric Metric, id game.ID, player games.Player, points int64) {
	for _, period := range p.list {
		p.tx.Score(board(period, metric, ""), store.Add, string(player), points)
		p.tx.Score(board(period, metric, id), store.Add, string(player), points)
	}
}

// Tally counts sound decisions among those made unaided.
type Tally struct {
	Sound     int `json:"sound"`
	Decisions int `json:"decisions"`
}

// Plus returns the sum of two tallies.
func (t Tally) Plus(more Tally) Tally {
	return Tally{Sound: t.Sound + more.Sound, Decisions: t.Decisions + more.Decisions}
}

// Tallies holds a player's tally in each period that has boards, by the period's name.
type Tallies map[string]Tally

// AddAccuracy ranks a player by their tallies with more added, and returns those for the caller to keep.
func (p Periods) AddAccuracy(player games.Player, before Tallies, more Tally) Tallies {
	after := Tallies{}
	for name, tally := range before {
		if p.tx.Community().Knows(name) {
			after[name] = tally
		}
	}
	for _, period := range p.list {
		sum := after[period.Name].Plus(more)
		after[period.Name] = sum
		if sum.Decisions >= minDecisions {
			points := sum.Sound*10_000/sum.Decisions*accuracyScale + min(sum.Decisions, accuracyScale-1)
			p.tx.Score(board(period, Accuracy, ""), store.Set, string(player), int64(points))
		}
	}
	return after
}
