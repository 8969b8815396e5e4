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

// Round says which round, or which hand of a tournament, a scene is of.
func Round(lang *text.Language, table *scene.Table) string {
	switch terms := table.Tournament; {
	case table.Host != nil && table.Host.Rounds > 0 && !table.Host.Asleep:
		return lang.Say("host.round", text.Var("round", table.Round), text.Var("nth", table.Host.Round), text.Count(table.Host.Rounds))
	case terms == nil:
		return lang.Say("table.round", text.Var("round", table.Round))
	case table.Round > terms.Hands:
		return lang.Say("tournament.extra-hand", text.Var("hand", table.Round-terms.Hands))
	default:
		return lang.Say("tournament.hand", text.Var("hand", table.Round), text.Count(terms.Hands))
	}
}

// Title is the game's name, with its variant.
func Title(table *scene.Table) string {
	if table.Mode == "" {
		return table.Game
	}
	return table.Game + " · " + table.Mode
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

// Queue names those who wait for a seat, or is empty.
func Queue(lang *text.Language, table *scene.Table) string {
	if table.Queued == 0 {
		return ""
	}
	names := lang.List(format.Each(table.Queue, markup.Name))
	if table.Queued > len(table.Queue) {
		names += "…"
	}
	return lang.Say("queue.line", text.Count(table.Queued), text.Var("names", names))
}

// Tally says how a hand went for the field.
func Tally(lang *text.Language, tally scene.Tally) string {
	line := lang.Say("tournament.tally", text.Var("won", tally.Won), text.Var("lost", tally.Lost), text.Var("even", tally.Even))
	if tally.Out > 0 {
		line += " · " + lang.Say("tournament.tally-out", text.Count(tally.Out))
	}
	return line
}

// Progress says how many entrants have finished the hand in play, or have bet on the next.
func Progress(lang *text.Language, table *scene.Table) string {
	all := len(table.Seats) + table.Tournament.Unlisted
	return lang.Say("tournament.progress", text.Var("done", all-table.Tournament.Awaited.Count), text.Var("all", all))
}

// Played says how many entrants chose a play, and what it won.
func Played(lang *text.Language, play scene.Play) string {
	return lang.Say("tournament.played", text.Count(play.Players), text.Var("net", format.Net(play.Net)))
}

var weekdays = [...]text.Key{
	"tournament.day-sun", "tournament.day-mon", "tournament.day-tue", "tournament.day-wed",
	"tournament.day-thu", "tournament.day-fri", "tournament.day-sat",
}

// Date writes a day and a time of day.
func Date(lang *text.Language, at time.Time) string {
	day := weekdays[at.Weekday()]
	return lang.Say("tournament.date", text.Var("day", day), text.Var("date", at.Format(time.DateOnly)), text.Var("time", at.Format("15:04")))
}
