// Package standings keeps the leaderboards.
package standings

import (
	"fmt"
	"slices"
	"time"

	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/games"
	"croupier/store"
)

// Metric is what a board ranks by.
type Metric string

// The metrics. Balance has one board; the others have one for each period.
const (
	Winnings Metric = "winnings"
	Balance  Metric = "balance"
	Accuracy Metric = "accuracy"
	Titles   Metric = "titles"
)

// MinDecisions is how many graded decisions put a player on an accuracy board.
const MinDecisions = 20

// accuracyScale leaves room below the accuracy, in hundredths of a percent, for the decisions as a tie-break.
const accuracyScale = 1_000_000

// grace keeps a period's boards after its end, for the scheduled post and for late grading.
const grace = 24 * time.Hour

// A period's name starts with the season, so a new season finds every board empty.
func period(tx *state.Tx, name string, end time.Time) state.Period {
	p := state.Period{Name: fmt.Sprintf("%d:%s", tx.Community().Season, name)}
	if !end.IsZero() {
		p.Expires = state.At(end.Add(grace))
	}
	return p
}

// Day returns the community's calendar day at an instant.
func Day(tx *state.Tx, at state.Instant) state.Period {
	t := tx.Local(at)
	return period(tx, t.Format(time.DateOnly), time.Date(t.Year(), t.Month(), t.Day()+1, 0, 0, 0, 0, t.Location()))
}

// Week returns the week, from Monday, at an instant.
func Week(tx *state.Tx, at state.Instant) state.Period {
	t := tx.Local(at)
	year, week := t.ISOWeek()
	daysLeft := 7 - (int(t.Weekday())+6)%7
	return period(tx, fmt.Sprintf("%d-W%02d", year, week), time.Date(t.Year(), t.Month(), t.Day()+daysLeft, 0, 0, 0, 0, t.Location()))
}

// AllTime returns the whole of the current season.
func AllTime(tx *state.Tx) state.Period { return period(tx, "all", time.Time{}) }

// span returns the time since a leaderboard on a cron schedule was last posted.
func span(tx *state.Tx) state.Period {
	return period(tx, fmt.Sprint("span", tx.Community().Span), time.Time{})
}

func board(p state.Period, metric Metric, game settings.Game) string {
	return p.Name + "/" + string(metric) + "/" + string(game)
}

func boardsOf(p state.Period) []string {
	boards := []string{board(p, Accuracy, "")}
	for _, game := range append([]settings.Game{""}, settings.Games...) {
		boards = append(boards, board(p, Winnings, game), board(p, Titles, game))
	}
	return boards
}

// Periods are the periods that one result counts in.
type Periods struct {
	tx   *state.Tx
	list []state.Period
}

// Current returns the periods at an instant, and has the community remember to expire them.
func Current(tx *state.Tx, at state.Instant) Periods {
	list, community := []state.Period{Day(tx, at), Week(tx, at), AllTime(tx)}, tx.Community()
	if spec := community.Settings.Leaderboard.Spec; spec != "" && spec != settings.Daily && spec != settings.Weekly {
		list = append(list, span(tx))
	}
	for _, p := range list {
		if !community.Knows(p.Name) {
			community.Periods = append(community.Periods, p)
		}
	}
	return Periods{tx, list}
}

// Add adds to a player's points, overall and at one game.
func (p Periods) Add(metric Metric, game settings.Game, player games.Player, points int64) {
	for _, period := range p.list {
		p.tx.Score(board(period, metric, ""), store.Add, string(player), points)
		p.tx.Score(board(period, metric, game), store.Add, string(player), points)
	}
}

// AddAccuracy adds to a player's graded decisions.
func (p Periods) AddAccuracy(player games.Player, more state.Accuracy) {
	record, kept := p.tx.Coach(player), map[string]state.Accuracy{}
	for name, accuracy := range record.ByPeriod {
		if p.tx.Community().Knows(name) {
			kept[name] = accuracy
		}
	}
	for _, period := range p.list {
		sum := kept[period.Name].Plus(more)
		if kept[period.Name] = sum; sum.Decisions >= MinDecisions {
			points := sum.Sound*10_000/sum.Decisions*accuracyScale + min(sum.Decisions, accuracyScale-1)
			p.tx.Score(board(period, Accuracy, ""), store.Set, string(player), int64(points))
		}
	}
	record.ByPeriod = kept
}

func drop(tx *state.Tx, unwanted func(state.Period) bool) {
	community := tx.Community()
	community.Periods = slices.DeleteFunc(community.Periods, func(p state.Period) bool {
		if unwanted(p) {
			tx.DropBoards(boardsOf(p)...)
		}
		return unwanted(p)
	})
}

// Expire removes the boards of periods that are long over.
func Expire(tx *state.Tx) {
	drop(tx, func(p state.Period) bool { return p.Expires != 0 && p.Expires <= tx.Now })
}

// NewSeason empties every board but the balances, which follow the wallets.
func NewSeason(tx *state.Tx) {
	drop(tx, func(state.Period) bool { return true })
	tx.Community().Season++
}

// Remove takes a player off the boards of every period, and returns their scores below zero.
func Remove(tx *state.Tx, player games.Player) (losses []state.Loss) {
	for _, p := range tx.Community().Periods {
		for _, name := range boardsOf(p) {
			if points := tx.Rank(name, 1, string(player)).Points; points < 0 {
				losses = append(losses, state.Loss{Period: p.Name, Board: name, Points: points})
			}
			tx.Score(name, store.Remove, string(player), 0)
		}
	}
	return losses
}
