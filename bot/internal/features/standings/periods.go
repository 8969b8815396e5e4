// Package standings keeps the leaderboards.
package standings

import (
	"fmt"
	"slices"
	"time"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
)

// grace keeps a period's boards after its end, for the scheduled post and for late grading.
const grace = 24 * time.Hour

// Boards is the leaderboards' part of a transaction.
type Boards struct{ tx *state.Tx }

// Of returns a transaction's boards.
func Of(tx *state.Tx) Boards { return Boards{tx: tx} }

// period returns one that ends at a time, or never if that is zero. Its name starts with the season, so a new season
// finds every board empty.
func (b Boards) period(name string, end time.Time) state.Period {
	p := state.Period{Name: fmt.Sprintf("%d:%s", b.tx.Community().Season, name)}
	if !end.IsZero() {
		p.Expires = state.At(end.Add(grace))
	}
	return p
}

// Day returns the community's calendar day at an instant.
func (b Boards) Day(at state.Instant) state.Period {
	t := b.tx.Local(at)
	return b.period(t.Format(time.DateOnly), settings.DayStart(t, 1))
}

// Week returns the week, from Monday, at an instant.
func (b Boards) Week(at state.Instant) state.Period {
	t := b.tx.Local(at)
	year, week := t.ISOWeek()
	daysLeft := 7 - (int(t.Weekday())+6)%7
	return b.period(fmt.Sprintf("%d-W%02d", year, week), settings.DayStart(t, daysLeft))
}

// Month returns the calendar month at an instant.
func (b Boards) Month(at state.Instant) state.Period {
	t := b.tx.Local(at)
	lastDay := time.Date(t.Year(), t.Month()+1, 0, 0, 0, 0, 0, time.UTC).Day()
	return b.period(t.Format("2006-01"), settings.DayStart(t, lastDay-t.Day()+1))
}

// AllTime returns the whole of the current season.
func (b Boards) AllTime() state.Period { return b.period("all", time.Time{}) }

// span returns the time since a leaderboard on a cron schedule was last posted.
func (b Boards) span() state.Period {
	return b.period(fmt.Sprint("span", b.tx.Community().Span), time.Time{})
}

func boardName(p state.Period, metric Metric, id game.ID) string {
	return p.Name + "/" + string(metric) + "/" + string(id)
}

// namesIn returns the name of every board that a period may have.
func (b Boards) namesIn(p state.Period) []string {
	if holdsStreaks(p) {
		return []string{boardName(p, Streak, "")}
	}
	if p == training {
		return []string{boardName(p, Rating, ""), boardName(p, Puzzles, "")}
	}
	names := []string{boardName(p, Accuracy, "")}
	for _, id := range append(b.tx.Games.IDs(), "") {
		names = append(names, boardName(p, Winnings, id), boardName(p, PvP, id), boardName(p, Titles, id))
	}
	return names
}

// remember has the community keep track of a period, so that its boards are dropped in the end.
func (b Boards) remember(p state.Period) {
	if community := b.tx.Community(); !community.Knows(p.Name) {
		community.Periods = append(community.Periods, p)
	}
}

func (b Boards) drop(unwanted func(state.Period) bool) {
	community := b.tx.Community()
	for _, p := range community.Periods {
		if unwanted(p) {
			for _, name := range b.namesIn(p) {
				b.tx.DropBoards(name, state.Bench(name))
			}
		}
	}
	community.Periods = slices.DeleteFunc(community.Periods, unwanted)
}

// Expire removes the boards of periods that are long over.
func (b Boards) Expire() {
	b.drop(func(p state.Period) bool { return p.Expires.DueBy(b.tx.Now) })
}

// DropFuture removes the boards of periods that a clock began while it was far ahead.
func (b Boards) DropFuture() {
	// The longest period is a month, and a change of time zone can put its end off by two days.
	latest := b.tx.Now.Add(33*24*time.Hour + grace)
	b.drop(func(p state.Period) bool { return p.Expires > latest })
}

// Season returns the number of the current season, from 1.
func (b Boards) Season() int { return b.tx.Community().Season + 1 }

// NewSeason empties every board but the Timeless ones, which follow the players' own records.
func (b Boards) NewSeason() {
	b.drop(func(p state.Period) bool { return !holdsStreaks(p) && p != training })
	b.tx.Community().Season++
}
