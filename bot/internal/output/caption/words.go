package caption

import (
	"time"

	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/internal/markup"
)

// Outcome says in a word how a result went.
func Outcome(lang *text.Language, net games.Chips) string {
	switch {
	case net > 0:
		return lang.Say("outcome.win")
	case net < 0:
		return lang.Say("outcome.lose")
	default:
		return lang.Say("outcome.push")
	}
}

// When returns the argument for {{.when}}: a countdown to the scene's deadline.
func When(lang *text.Language, table *scene.Table) text.Arg {
	return text.Var("when", markup.Until(table.Closes, lang.Say("table.in", text.Count(table.Seconds))))
}

// CrowdBets says how many have bet, and how much in all.
func CrowdBets(lang *text.Language, crowd *scene.Crowd) string {
	return lang.Say("crowd.bets", text.Count(crowd.Players), text.Var("chips", scene.Seat{Hands: crowd.Totals}.Staked()))
}

// CrowdResult says how a crowd fared.
func CrowdResult(lang *text.Language, crowd *scene.Crowd) string {
	return lang.Say("crowd.result", text.Count(crowd.Players),
		text.Var("winners", crowd.Winners), text.Var("won", crowd.Won), text.Var("losers", crowd.Losers), text.Var("lost", crowd.Lost))
}

// Sleep says that a hosted table is asleep or soon will be. Otherwise it is empty.
func Sleep(lang *text.Language, table *scene.Table) string {
	switch host := table.Host; {
	case host != nil && host.Paused:
		return lang.Say("host.paused")
	case host != nil && host.Asleep:
		return lang.Say("host.asleep")
	case host != nil && host.Dozing:
		return lang.Say("host.dozing")
	default:
		return ""
	}
}

// queue names those who wait for a seat, or is empty.
func (d *Drawing) queue() string {
	if d.Queued == 0 {
		return ""
	}
	names := d.Lang.List(format.Each(d.Queue, markup.Name))
	if d.Queued > len(d.Queue) {
		names += "…"
	}
	return d.Lang.Say("queue.line", text.Count(d.Queued), text.Var("names", names))
}

var weekdays = [...]text.Key{
	"date.day-sun", "date.day-mon", "date.day-tue", "date.day-wed",
	"date.day-thu", "date.day-fri", "date.day-sat",
}

// BriefDate writes a recent moment, with no year or weekday.
func BriefDate(lang *text.Language, at time.Time) string {
	return lang.Say("date.brief", text.Var("month", at.Format("01")), text.Var("day", at.Format("02")), text.Var("time", at.Format("15:04")))
}

// Date writes a day and a time of day.
func Date(lang *text.Language, at time.Time) string {
	day := weekdays[at.Weekday()]
	return lang.Say("date.written", text.Var("day", day), text.Var("date", at.Format(time.DateOnly)), text.Var("time", at.Format("15:04")))
}
