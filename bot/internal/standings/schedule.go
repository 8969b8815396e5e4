package standings

import (
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
)

// PostScheduled queues the leaderboard that fell due at an instant, unless its period had no play or has been posted.
func (b Boards) PostScheduled(due state.Instant) {
	community, schedule := b.tx.Community(), b.tx.Settings().Leaderboard
	query := b.scheduledQuery(schedule, due)
	if board, sheet := b.Write(query); sheet != nil && community.Posted != query.Period.Name {
		community.Posted = query.Period.Name
		if b.tx.Settings().TextTables {
			sheet = nil
		}
		outbox.Announce(b.tx, schedule.Place, outbox.Letter{Message: chat.Message{Text: board}, Sheet: sheet})
	}
	b.EndSpan()
}

func (b Boards) scheduledQuery(schedule settings.Schedule, due state.Instant) Query {
	// Midday is safely inside the period that ended, however the clocks changed around midnight.
	within := due.Add(-12 * time.Hour)
	date := b.tx.Local(within).Format(time.DateOnly)
	switch lang := b.tx.Lang(); schedule.Spec {
	case settings.Daily:
		return Query{Metric: Winnings, Period: b.Day(within), When: date}
	case settings.Weekly:
		return Query{Metric: Winnings, Period: b.Week(within), When: lang.Say("period.week-to", text.Var("date", date))}
	default:
		return Query{Metric: Winnings, Period: span(b.tx), When: lang.Say("period.span")}
	}
}

// EndSpan starts afresh the board that a cron schedule posts.
func (b Boards) EndSpan() {
	if ended := span(b.tx); b.tx.Community().Knows(ended.Name) {
		b.drop(func(p state.Period) bool { return p.Name == ended.Name })
		b.tx.Community().Span++
	}
}
