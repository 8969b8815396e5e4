package command

import (
	"cmp"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
)

type period string

const (
	today    period = "today"
	thisWeek period = "week"
	allTime  period = "all"
)

func periodKey(p period) text.Key { return "period." + text.Key(p) }

var (
	periodNames = map[string]period{
		"today": today, "day": today, "daily": today, "今天": today, "今日": today,
		"week": thisWeek, "weekly": thisWeek, "本周": thisWeek,
		"all": allTime, "all-time": allTime, "season": allTime, "总": allTime, "累计": allTime, "本赛季": allTime, "全部": allTime,
	}
	metricNames = map[string]standings.Metric{
		"winnings": standings.Winnings, "盈利": standings.Winnings, "balance": standings.Balance, "余额": standings.Balance,
		"accuracy": standings.Accuracy, "准确率": standings.Accuracy, "titles": standings.Titles, "冠军": standings.Titles,
	}
)

func (c *Call) query(when period, metric standings.Metric, game settings.Game) standings.Query {
	query := standings.Query{Period: standings.AllTime(c.Tx), When: c.Lang().Say(periodKey(when)), Metric: metric, Game: game}
	switch when {
	case today:
		query.Period = standings.Day(c.Tx, c.Now)
	case thisWeek:
		query.Period = standings.Week(c.Tx, c.Now)
	}
	return query
}

func leaderboard(c *Call) error {
	for i := range c.args {
		if key := c.args[i].Key; key == "by" || key == "period" || key == "game" {
			c.args[i].Key = ""
		}
		c.args[i].Text = strings.TrimSuffix(c.args[i].Text, "榜")
	}
	c.args.Flag("this", "time")
	when, _ := parse.Pick(&c.args, periodNames)
	metric, _ := parse.Pick(&c.args, metricNames)
	game, _ := c.pickGame()
	when, metric = cmp.Or(when, allTime), cmp.Or(metric, standings.Winnings)
	query := c.query(when, metric, game)
	if !c.Request.User.Shared {
		query.Asker = c.id()
	}
	board, _ := standings.Draw(c.Tx, query)

	var periods, metrics []chat.Button
	button := func(label text.Key, when period, metric standings.Metric) chat.Button {
		return view.Button(c.Lang().Say(label), "top "+string(when)+" "+string(metric)+" "+string(game))
	}
	for _, other := range []period{today, thisWeek, allTime} {
		if other != when && metric != standings.Balance {
			periods = append(periods, button(periodKey(other), other, metric))
		}
	}
	for _, other := range []standings.Metric{standings.Winnings, standings.Balance, standings.Accuracy, standings.Titles} {
		if other != metric {
			metrics = append(metrics, button(other.Key(), when, other))
		}
	}
	if periods == nil {
		return c.answer(board, metrics)
	}
	return c.answer(board, periods, metrics)
}

func season(c *Call) error {
	number := c.Community().Season + 1
	confirmed, err := c.confirmed(strconv.Itoa(number))
	if err != nil {
		return err
	}
	if !confirmed {
		return c.answer(c.Lang().Say("season.ask", number), c.confirmButton(strconv.Itoa(number)))
	}
	lines := c.lines()
	lines.Say("season.final", number)
	for _, metric := range []standings.Metric{standings.Winnings, standings.Accuracy, standings.Titles} {
		if board, anyone := standings.Draw(c.Tx, c.query(allTime, metric, "")); anyone {
			lines.Gap()
			lines.Add(board)
		}
	}
	outbox.Announce(c.Tx, c.Request.Place, chat.Message{Text: lines.String()})
	standings.NewSeason(c.Tx)
	return c.say("season.started", number+1)
}
