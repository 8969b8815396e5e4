// Package leaderboard shows the boards, and ends their seasons.
package leaderboard

import (
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/game"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/text"
)

// Commands are /leaderboard and /season.
func Commands() []command.Spec {
	return []command.Spec{
		{Name: "leaderboard", Section: command.ChipsSection, New: command.New[board]},
		{Name: "season", Section: command.AdminSection, Private: true, Admin: true, New: command.New[season]},
	}
}

type period string

const (
	today    period = "today"
	thisWeek period = "week"
	allTime  period = "all"
)

func (p period) key() text.Key { return "period." + text.Key(p) }

var (
	periods = []period{today, thisWeek, allTime}
	metrics = []standings.Metric{standings.Winnings, standings.Balance, standings.Accuracy, standings.Titles}
)

// board is one choice of period, metric and game.
type board struct {
	period period
	metric standings.Metric
	game   game.ID
}

func (b *board) Args(env command.Env) arg.List {
	b.period = allTime
	b.metric = standings.Winnings
	// People write "by=week" as readily as "by=balance", so each of the three answers to the others' names.
	return arg.List{
		arg.OneOf("period", &b.period, "period", periods...).Labelled("period.").At(arg.Anywhere).Marked("board").Or("by", "game"),
		arg.OneOf("by", &b.metric, "metric", metrics...).Labelled("metric.").At(arg.Anywhere).Marked("board").Or("period", "game"),
		env.Games.Arg(&b.game).Marked("board").Or("period", "by"),
		arg.Filler("period"),
	}
}

func (b *board) query(c *command.Call) standings.Query {
	query := standings.Query{Period: c.Boards.AllTime(), When: c.Lang().Say(b.period.key()), Metric: b.metric, Game: b.game}
	switch b.period {
	case today:
		query.Period = c.Boards.Day(c.Now)
	case thisWeek:
		query.Period = c.Boards.Week(c.Now)
	}
	return query
}

func (b *board) Run(c *command.Call) (command.Outcome, error) {
	query := b.query(c)
	if !c.Request.User.Shared {
		query.Asker = c.Player
	}
	written, sheet := c.Boards.Write(query)
	return c.Pictured(c.Answer(written, b.buttons(c.Lang())...), sheet), nil
}

// buttons lead to the other periods and the other metrics.
func (b *board) buttons(lang *text.Language) [][]chat.Button {
	link := func(label text.Key, when period, metric standings.Metric) chat.Button {
		return game.Link(lang.Say(label), "top "+string(when)+" "+string(metric)+" "+string(b.game))
	}
	var otherPeriods, otherMetrics []chat.Button
	for _, other := range periods {
		if other != b.period {
			otherPeriods = append(otherPeriods, link(other.key(), other, b.metric))
		}
	}
	for _, other := range metrics {
		if other != b.metric {
			otherMetrics = append(otherMetrics, link(other.Key(), b.period, other))
		}
	}
	// Balances have no periods.
	if b.metric == standings.Balance {
		return [][]chat.Button{otherMetrics}
	}
	return [][]chat.Button{otherPeriods, otherMetrics}
}

type season struct{ command.Confirmation }

func (s *season) Run(c *command.Call) (command.Outcome, error) {
	number := c.Boards.Season()
	confirmed, err := s.Confirms(c, strconv.Itoa(number))
	if err != nil {
		return command.Outcome{}, err
	}
	if !confirmed {
		return s.Ask(c, c.Lang().Say("season.ask", text.Var("season", number)), "season", strconv.Itoa(number)), nil
	}
	lines := c.Lines()
	lines.Say("season.final", text.Var("season", number))
	for _, metric := range []standings.Metric{standings.Winnings, standings.Accuracy, standings.Titles} {
		final := board{period: allTime, metric: metric}
		if written, sheet := c.Boards.Write(final.query(c)); sheet != nil {
			lines.Gap()
			lines.Add(written)
		}
	}
	c.Tables.Announce(chat.Message{Text: lines.String()})
	c.Boards.NewSeason()
	return c.Say("season.started", text.Var("season", number+1)), nil
}
