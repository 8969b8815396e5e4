// Package boards keeps the leaderboards, and posts them on request and on a schedule.
package boards

import (
	"embed"
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
)

//go:embed words
var words embed.FS

// Module is the leaderboards, their schedule and their seasons.
var Module = module.Module{
	Words:    words,
	Settings: &section,
	Records:  []state.Kind{{Prefix: rivalsPrefix, New: state.New[rivals], Personal: true}},
	Part:     state.New[calendar],
	Hooks: []state.Hook{
		state.On(scoreRound), state.On(scoreTitles), state.On(scoreDuel),
		state.On(rerank), state.On(forget), state.On(restoreLosses), state.On(eraseRival),
		state.On(replan), state.On(bringForward), state.On(keepSchedule),
	},
	Commands: []command.Spec{
		{Name: "leaderboard", Section: command.ChipsSection, Open: command.ToBanned, View: command.Serves, New: command.New[board]},
		{Name: "season", Section: command.AdminSection, Private: true, Who: command.Admin, New: command.New[season]},
	},
}

type period string

const (
	today     period = "today"
	thisWeek  period = "week"
	thisMonth period = "month"
	allTime   period = "all"
)

func (p period) key() text.Key { return "period." + text.Key(p) }

var periods = []period{today, thisWeek, thisMonth, allTime}

// lastPage bounds how much of a board one command reads.
const lastPage = 100

// board is one choice of period, metric, game and page.
type board struct {
	period period
	metric Metric
	game   game.ID
	page   int
}

func (b *board) Args(env command.Env) arg.List {
	b.period = allTime
	b.page = 1
	b.metric = Winnings
	// People write "by=week" as readily as "by=balance", so each of the three answers to the others' names.
	return arg.List{
		arg.OneOf("period", &b.period, "period", periods...).Labelled("period.").At(arg.Anywhere).Marked("board").Or("by", "game"),
		arg.OneOf("by", &b.metric, "metric", metrics...).Labelled("metric.").At(arg.Anywhere).Marked("board").Or("period", "game"),
		env.Games.Arg(&b.game).Marked("board").Or("period", "by"),
		arg.Int("page", &b.page, 1, lastPage).AnyFigure(),
		arg.Filler("page"),
		arg.Filler("period"),
	}
}

func (b *board) query(c *command.Call) Query {
	query := Query{
		Period: Of(c.Tx).AllTime(),
		When:   c.Lang().Say(b.period.key()),
		Metric: b.metric,
		Game:   b.game,
		Skip:   b.page - 1,
	}
	switch b.period {
	case today:
		query.Period = Of(c.Tx).Day(c.Now)
	case thisWeek:
		query.Period = Of(c.Tx).Week(c.Now)
	case thisMonth:
		query.Period = Of(c.Tx).Month(c.Now)
	}
	return query
}

func (b *board) Run(c *command.Call) (command.Outcome, error) {
	query := b.query(c)
	if !c.Request.User.Shared {
		query.Asker = c.Player
	}
	page := Of(c.Tx).Write(query)
	if pages := max(page.Pages, 1); b.page > pages {
		return command.Outcome{}, text.Refuse("page.none", text.Count(pages))
	}
	page.Buttons = b.buttons(c.Lang(), page.Pages)
	return c.Show(page.Sheet), nil
}

// buttons lead to the pages on either side, the other periods and the other metrics.
func (b *board) buttons(lang *text.Language, pages int) [][]chat.Button {
	line := func(when period, metric Metric) string {
		return "top " + string(when) + " " + string(metric) + " " + string(b.game)
	}
	turn := func(label text.Key, page int) chat.Button {
		return game.Link(lang.Say(label, text.Var("page", page)), line(b.period, b.metric)+" page="+strconv.Itoa(page))
	}
	var otherPages, otherPeriods, otherMetrics []chat.Button
	if b.page > 1 {
		otherPages = append(otherPages, turn("board.previous", b.page-1))
	}
	if b.page < min(pages, lastPage) {
		otherPages = append(otherPages, turn("board.next", b.page+1))
	}
	for _, other := range periods {
		if other != b.period && !b.metric.Timeless() {
			otherPeriods = append(otherPeriods, game.Link(lang.Say(other.key()), line(other, b.metric)))
		}
	}
	for _, other := range metrics {
		if other != b.metric {
			otherMetrics = append(otherMetrics, game.Link(lang.Say(other.Key()), line(b.period, other)))
		}
	}
	rows := slices.AppendSeq([][]chat.Button{otherPages, otherPeriods}, slices.Chunk(otherMetrics, 3))
	return slices.DeleteFunc(rows, func(row []chat.Button) bool { return len(row) == 0 })
}
