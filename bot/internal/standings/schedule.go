package standings

import (
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
)

// PostScheduled queues the leaderboard that fell due at an instant, unless its period had no play or has been posted.
func PostScheduled(tx *state.Tx, due state.Instant) {
	community, lang := tx.Community(), tx.Lang()
	schedule := community.Settings.Leaderboard
	// Midday is safely inside the period that ended, however the clocks changed around midnight.
	within := due.Add(-12 * time.Hour)
	query := Query{Metric: Winnings}
	switch date := tx.Local(within).Format(time.DateOnly); schedule.Spec {
	case settings.Daily:
		query.Period, query.When = Day(tx, within), date
	case settings.Weekly:
		query.Period, query.When = Week(tx, within), lang.Say("period.week-to", date)
	default:
		query.Period, query.When = span(tx), lang.Say("period.span")
	}
	if board, played := Draw(tx, query); played && community.Posted != query.Period.Name {
		community.Posted = query.Period.Name
		outbox.Announce(tx, schedule.Place, chat.Message{Text: board})
	}
	EndSpan(tx)
}

// EndSpan starts afresh the board that a cron schedule posts.
func EndSpan(tx *state.Tx) {
	if ended := span(tx); tx.Community().Knows(ended.Name) {
		drop(tx, func(p state.Period) bool { return p.Name == ended.Name })
		tx.Community().Span++
	}
}
