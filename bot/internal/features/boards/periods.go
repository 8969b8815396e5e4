package boards

import (
	"fmt"
	"slices"
	"time"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
)

// grace keeps a month's or a streak's boards after their end, for the scheduled post and for late grading.
const grace = 24 * time.Hour

// Boards is the leaderboards' part of a transaction.
type Boards struct{ tx *state.Tx }

// Of returns a transaction's boards.
func Of(tx *state.Tx) Boards { return Boards{tx: tx} }

// period returns one whose boards expire at a time, or never if that is zero. Its name starts with the season, so a
// new season finds every board empty.
func (b Boards) period(name string, expires time.Time) Period {
	p := Period{Name: fmt.Sprintf("%d:%s", calendarOf(b.tx).Season, name)}
	if !expires.IsZero() {
		p.Expires = state.At(expires)
	}
	return p
}

// Day returns the community's calendar day at an instant. Its boards last through the next, as yesterday's.
func (b Boards) Day(at state.Instant) Period {
	t := b.tx.Local(at)
	return b.period(t.Format(time.DateOnly), settings.DayStart(t, 2))
}

// Week returns the week, from Monday, at an instant. Its boards last through the next, as last week's.
func (b Boards) Week(at state.Instant) Period {
	t := b.tx.Local(at)
	year, week := t.ISOWeek()
	daysLeft := 7 - (int(t.Weekday())+6)%7
	return b.period(fmt.Sprintf("%d-W%02d", year, week), settings.DayStart(t, daysLeft+7))
}

// Month returns the calendar month at an instant.
func (b Boards) Month(at state.Instant) Period {
	t := b.tx.Local(at)
	lastDay := time.Date(t.Year(), t.Month()+1, 0, 0, 0, 0, 0, time.UTC).Day()
	return b.period(t.Format("2006-01"), settings.DayStart(t, lastDay-t.Day()+1).Add(grace))
}

// AllTime returns the whole of the current season.
func (b Boards) AllTime() Period { return b.period("all", time.Time{}) }

// span returns the time since a leaderboard on a cron schedule was last posted.
func (b Boards) span() Period {
	return b.period(fmt.Sprint("span", calendarOf(b.tx).Span), time.Time{})
}

func boardName(p Period, metric Metric, id game.ID) string {
	return p.Name + "/" + string(metric) + "/" + string(id)
}

// namesIn returns the name of every board that a period may have.
func (b Boards) namesIn(p Period) []string {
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
func (b Boards) remember(p Period) {
	kept := calendarOf(b.tx)
	at := slices.IndexFunc(kept.Periods, func(known Period) bool { return known.Name == p.Name })
	if at < 0 {
		kept.Periods = append(kept.Periods, p)
		return
	}
	// An older release gave a week a shorter life.
	kept.Periods[at].Expires = max(kept.Periods[at].Expires, p.Expires)
}

func (b Boards) drop(unwanted func(Period) bool) {
	kept := calendarOf(b.tx)
	for _, p := range kept.Periods {
		if unwanted(p) {
			for _, name := range b.namesIn(p) {
				b.tx.DropBoards(name, bank.Bench(name))
			}
		}
	}
	kept.Periods = slices.DeleteFunc(kept.Periods, unwanted)
}
