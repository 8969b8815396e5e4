package boards

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
)

type period string

const (
	today     period = "today"
	yesterday period = "yesterday"
	thisWeek  period = "week"
	lastWeek  period = "lastweek"
	thisMonth period = "month"
	allTime   period = "all"
)

func (p period) key() text.Key { return "period." + text.Key(p) }

var periods = []period{today, thisWeek, thisMonth, allTime, yesterday, lastWeek}

// lastPage bounds how much of a board one command reads.
const lastPage = 100

// board is one choice of period, metric, game and page.
type board struct {
	period period
	// last says that the period was typed in two words, as "last week".
	last   bool
	metric Metric
	game   game.ID
	page   int
	// open is the picker whose choices are shown under the board, if any.
	open picker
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
		arg.Flag("last", &b.last).Hide(),
		arg.OneOf("pick", &b.open, "", periodPicker, metricPicker, gamePicker).Hide(),
		arg.Filler("page"),
		arg.Filler("period"),
	}
}

// stepBack turns "last week" into its one period.
func (b *board) stepBack() error {
	switch {
	case !b.last:
	case b.period == today, b.period == yesterday:
		b.period = yesterday
	case b.period == thisWeek, b.period == lastWeek:
		b.period = lastWeek
	default:
		return text.Refuse("board.not-kept")
	}
	return nil
}

func (b *board) query(c *command.Call) Query {
	all := Of(c.Tx)
	query := Query{
		Period: all.AllTime(),
		When:   c.Lang().Say(b.period.key()),
		Lang:   c.Lang(),
		Metric: b.metric,
		Game:   b.game,
		Skip:   b.page - 1,
	}
	switch b.period {
	case today:
		query.Period = all.Day(c.Now)
	case yesterday:
		query.Period = all.Day(c.Tx.DayStart(-1))
	case thisWeek:
		query.Period = all.Week(c.Now)
	case lastWeek:
		query.Period = all.Week(c.Tx.DayStart(-7))
	case thisMonth:
		query.Period = all.Month(c.Now)
	}
	return query
}

func (b *board) Run(c *command.Call) (command.Outcome, error) {
	if err := b.stepBack(); err != nil {
		return command.Outcome{}, err
	}
	query := b.query(c)
	if !c.Request.User.Shared {
		query.Asker = c.Player
	}
	page := Of(c.Tx).Write(query)
	if pages := max(page.Pages, 1); b.page > pages {
		return command.Outcome{}, text.Refuse("page.none", text.Count(pages))
	}
	page.Buttons = b.buttons(c.Lang(), c.Games, page.Pages)
	shown := c.Show(page.Sheet)
	// Anyone in a group may turn a board, so it must say who its "You" now is.
	if c.TurnsPage && !c.Request.Private && !c.Request.Live {
		presser := text.Name("name", bank.DisplayName(c.Request.User))
		shown.Reply.Text = c.Lang().Say("reply.to", presser, text.Var("text", shown.Reply.Text))
	}
	return shown, nil
}
