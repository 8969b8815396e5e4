package boards

import (
	"time"

	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
)

// postScheduled queues the leaderboard that fell due at an instant, unless its period had no play or has been posted.
func (b Boards) postScheduled(due state.Instant) {
	// Midday is safely inside the period that ended, however the clocks changed around midnight.
	query, kept := b.scheduledQuery(due.Add(-12*time.Hour)), calendarOf(b.tx)
	// A board that has no period is never empty, and would be posted to a silent chat for ever.
	if kept.Knows(query.Period.Name) && kept.Posted != query.Period.Name {
		if page := b.Write(query); !page.Empty {
			kept.Posted = query.Period.Name
			outbox.AnnounceSheet(b.tx, postingIn(b.tx.Settings()).Place, page.Sheet)
		}
	}
	b.endSpan()
}

// rezone keeps a change of time zone from costing a scheduled post. Due is when that was to be made, in the old zone.
func (b Boards) rezone(old *time.Location, due state.Instant) {
	now := b.tx.Now.Time()
	_, before := now.In(old).Zone()
	_, after := now.In(b.tx.Settings().Location()).Zone()
	westward := time.Duration(before-after) * time.Second
	// Further west each period ends later, and its boards must last until then.
	periods := calendarOf(b.tx).Periods
	for at, p := range periods {
		if p.Expires != 0 && westward > 0 {
			periods[at].Expires = p.Expires.Add(westward)
		}
	}
	// Further east, the period that was to be posted next may be over already.
	end := due.Add(westward)
	if postingIn(b.tx.Settings()).EndsPeriods() && due != 0 && end <= b.tx.Now {
		b.postScheduled(end)
	}
}

// scheduledQuery returns the board that the schedule posts for the period which an instant is in.
func (b Boards) scheduledQuery(within state.Instant) Query {
	date := b.tx.Local(within).Format(time.DateOnly)
	metric := postingIn(b.tx.Settings()).Board
	switch lang := b.tx.Lang(); postingIn(b.tx.Settings()).Spec {
	case settings.Daily:
		return Query{Metric: metric, Period: b.Day(within), When: date}
	case settings.Weekly:
		return Query{Metric: metric, Period: b.Week(within), When: lang.Say("period.week-to", text.Var("date", date))}
	case settings.Monthly:
		return Query{Metric: metric, Period: b.Month(within), When: b.tx.Local(within).Format("2006-01")}
	default:
		return Query{Metric: metric, Period: b.span(), When: lang.Say("period.span")}
	}
}

// endSpan starts afresh the board that a cron schedule posts.
func (b Boards) endSpan() {
	if ended := b.span(); calendarOf(b.tx).Knows(ended.Name) {
		b.drop(func(p Period) bool { return p.Name == ended.Name })
		calendarOf(b.tx).Span++
	}
}
