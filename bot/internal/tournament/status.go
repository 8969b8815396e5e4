package tournament

import (
	"cmp"
	"time"

	"croupier/bot/internal/command"
	"croupier/bot/internal/render"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
)

// status shows the open tournament again, or else the announcement of the next.
func status(c *command.Call) (command.Outcome, error) {
	open := c.Tables.Tournament("")
	next := describeNext(c)
	table := cmp.Or(open, c.Tables.EarlyEntries())
	if table != nil {
		c.Tables.Repost(table)
	}
	switch {
	case table == nil && next == "":
		return command.Outcome{}, explainNone(c)
	case table == nil, open != nil && next != "":
		return c.Answer(next), nil
	default:
		return c.Receipt("table.reposted"), nil
	}
}

// explainNone says when to come back, if a tournament is scheduled here.
func explainNone(c *command.Call) error {
	if next := describeNext(c); next != "" {
		return text.Refuse("tournament.none-yet", text.Var("next", next))
	}
	return text.Refuse("tournament.none")
}

// describeNext says when the channel's next scheduled tournament is, or returns "".
func describeNext(c *command.Call) string {
	lobby, entries := c.Calendar.NextTournament(c.Request.Place)
	if lobby == 0 {
		return ""
	}
	if c.Tables.Tournament("") != nil && lobby <= c.Now.Add(time.Minute) {
		return c.Lang().Say("tournament.next-waits", text.Var("game", c.Settings.Tournament.Game.Title()))
	}
	lines := c.Lines()
	lines.Say("tournament.next", text.Var("game", c.Settings.Tournament.Game.Title()), dateArg(c, lobby), text.Var("zone", c.Settings.Zone))
	if entries != 0 {
		lines.Say("tournament.entries-open", dateArg(c, entries))
	}
	return lines.String()
}

func dateArg(c *command.Call, at state.Instant) text.Arg {
	return text.Var("date", render.Date(c.Lang(), at.Time().In(c.Settings.Location())))
}
