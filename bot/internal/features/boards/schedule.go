package boards

import (
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// PostDue is the event of the schedule's calling for a post, about a period that has had play. It is fired once for each.
type PostDue struct {
	// Query is the board that the settings name, for that period.
	Query Query
	Place chat.Place
	// Button leads to more of that board.
	Button chat.Button
}

// postScheduled calls for the post that fell due at an instant, unless its period had no play or has been posted.
func (b Boards) postScheduled(due state.Instant) {
	// Midday is safely inside the period that ended, however the clocks changed around midnight.
	query, kept := b.scheduledQuery(due.Add(-12*time.Hour)), calendarOf(b.tx)
	// A board that has no period is never empty, and would be posted to a silent chat for ever.
	if kept.knows(query.Period.Name) && kept.Posted != query.Period.Name {
		kept.Posted = query.Period.Name
		chosen := postingIn(b.tx.Settings())
		state.Fire(b.tx, PostDue{Query: query, Place: chosen.Place, Button: chosen.button(b.tx.Lang())})
	}
	b.endSpan()
}

// button leads to the board that has just been posted, where that can be looked up, and otherwise to the season's.
func (p *posting) button(lang *text.Language) chat.Button {
	switch {
	case p.Board.Timeless():
		whole := board{period: allTime, metric: p.Board}
		return game.Link(lang.Say(p.Board.Key()), whole.line())
	case p.Spec == settings.Daily:
		return p.link(lang, yesterday)
	case p.Spec == settings.Weekly:
		return p.link(lang, lastWeek)
	default:
		return p.link(lang, allTime)
	}
}

func (p *posting) link(lang *text.Language, over period) chat.Button {
	whole := board{period: over, metric: p.Board}
	return game.Link(format.Dotted(lang.Say(p.Board.Key()), lang.Say(over.key())), whole.line())
}

// Scheduled returns the period that the next scheduled post will be about, or false if the schedule is off.
func (b Boards) Scheduled() (Period, bool) {
	if postingIn(b.tx.Settings()).Spec == "" {
		return Period{}, false
	}
	return b.scheduledPeriod(b.tx.Now), true
}

// NextPost returns when and where the next scheduled post is due. The time is 0 if the schedule is off.
func (b Boards) NextPost() (state.Instant, chat.Place) {
	return calendarOf(b.tx).Next, postingIn(b.tx.Settings()).Place
}

// WeekButtons leads to this week's and last week's standings on the board that the schedule posts.
func (b Boards) WeekButtons(lang *text.Language) []chat.Button {
	chosen := postingIn(b.tx.Settings())
	if chosen.Board.Timeless() {
		return []chat.Button{chosen.button(lang)}
	}
	return []chat.Button{chosen.link(lang, thisWeek), chosen.link(lang, lastWeek)}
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

// scheduledPeriod returns the one of the schedule's periods that an instant is in.
func (b Boards) scheduledPeriod(within state.Instant) Period {
	switch postingIn(b.tx.Settings()).Spec {
	case settings.Daily:
		return b.Day(within)
	case settings.Weekly:
		return b.Week(within)
	case settings.Monthly:
		return b.Month(within)
	default:
		return b.span()
	}
}

// scheduledQuery returns the board that the schedule posts for the period which an instant is in.
func (b Boards) scheduledQuery(within state.Instant) Query {
	chosen, day, lang := postingIn(b.tx.Settings()), b.tx.Local(within), b.tx.Lang()
	query := Query{Metric: chosen.Board, Period: b.scheduledPeriod(within)}
	switch chosen.Spec {
	case settings.Daily:
		query.When = day.Format(time.DateOnly)
	case settings.Weekly:
		query.When = lang.Say("period.week-to", text.Var("date", day.Format(time.DateOnly)))
	case settings.Monthly:
		query.When = day.Format("2006-01")
	default:
		query.When = lang.Say("period.span")
	}
	return query
}

// endSpan starts afresh the board that a cron schedule posts.
func (b Boards) endSpan() {
	if ended := b.span(); calendarOf(b.tx).knows(ended.Name) {
		b.drop(func(p Period) bool { return p.Name == ended.Name })
		calendarOf(b.tx).Span++
	}
}
