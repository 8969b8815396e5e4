// Package host is the commands that run an evening: a table that deals by itself, and word of when one opens.
package host

import (
	"cmp"
	"embed"
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/module"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

//go:embed words
var words embed.FS

// Module is /host and /notify, and the scheduled evening.
var Module = module.Module{
	Words:    words,
	Settings: &section,
	Part:     state.New[plan],
	Records: []state.Kind{
		{Prefix: subscribersKey, New: state.New[subscribers]},
		{Prefix: eveningPrefix, New: state.New[evening], NamesAnyone: true, Expire: expireEvening},
	},
	Hooks: []state.Hook{
		state.On(forgetSubscriber), state.On(replan), state.On(bringForward), state.On(keepSchedule),
		state.On(countRound), state.On(endEvening), state.On(forgetPlayer), state.On(callSeated),
	},
	Commands: []command.Spec{
		{Name: "host", Section: command.TablesSection},
		{Name: "start", Parent: "host", Default: true, Private: true, ChecksAdmin: command.EveryTime, New: command.New[start]},
		{Name: "stop", Parent: "host", Private: true, ChecksAdmin: command.EveryTime, Open: command.Always, New: command.New[stop]},
		{Name: "notify", Section: command.TablesSection, Private: true, Who: command.WalletHolder, New: command.New[notify]},
	},
}

const mostRounds = 1000

type start struct {
	game   game.ID
	mode   string
	rounds int
	// stop is set by "/host baccarat stop".
	stop bool
}

func (s *start) Args(env command.Env) arg.List {
	// A word that is nothing else is a mistyped game, and not a mistyped subcommand.
	named := env.Games.Arg(&s.game).At(arg.Next)
	named.Recognizes = func(*parse.Reader, parse.Word) bool { return true }
	return arg.List{
		named,
		play.ModeArg(env, &s.mode).Labelled(game.ModeKey("")),
		arg.Int("rounds", &s.rounds, 1, mostRounds).AnyFigure().Marked("rounds"),
		arg.Flag("stop", &s.stop).Hide(),
		arg.Filler("rounds"),
	}
}

func (s *start) Run(c *command.Call) (command.Outcome, error) {
	if s.stop {
		return stopHosting(c)
	}
	if err := c.MayOrganise(); err != nil {
		return command.Outcome{}, err
	}
	// A mode that is named alone implies its game.
	for _, g := range c.Games {
		if s.game == "" && slices.Contains(g.Info().Modes, s.mode) {
			s.game = g.Info().ID
		}
	}
	switch hosted := c.Tables.Hosted(); {
	case c.Request.Private:
		return command.Outcome{}, text.Refuse("host.private")
	case hosted != nil && hosted.DealsItself():
		return command.Outcome{}, text.Refuse("host.already", text.Var("game", hosted.Game.Title()))
	case s.game == "":
		return s.ask(c), nil
	}
	table := c.Tables.Table(s.game)
	s.mode = cmp.Or(s.mode, c.Games.Find(s.game).Info().CrowdMode)
	if err := checkOpening(c.Tx, c.Tables, table, s.mode); err != nil {
		return command.Outcome{}, err
	}
	invite(c.Tx, table, Ping)
	started := c.Receipt("host.started")
	started.Reply.Table = string(table.Slot)
	return started, c.Tables.Host(table, s.mode, s.rounds, c.Player)
}

// checkOpening returns why one of a channel's tables cannot be hosted in a mode just now, or nil.
func checkOpening(tx *state.Tx, channel dealer.Channel, table *tables.Table, mode string) error {
	title := text.Var("game", table.Game.Title())
	switch waiting := table.View().WaitingMode; {
	case !tx.Settings().Offers(table.Game):
		return text.Refuse("bet.switched-off", title)
	case channel.Contest(table.Game).Pauses():
		return play.RefusePaused(table.Game, channel.OnPage())
	case mode != "" && !slices.Contains(tx.Games.Find(table.Game).Info().Modes, mode):
		return arg.Blame("mode", text.Refuse("host.no-such-mode", title, text.Var("mode", game.ModeKey(mode))))
	case waiting != "" && waiting != mode:
		return text.Refuse("host.other-mode")
	default:
		return channel.MayStake(true)
	}
}

// invite tells the subscribers of a table. It comes before the table is posted, which the pings would push away.
func invite(tx *state.Tx, table *tables.Table, ping func(*state.Tx, chat.Place, string)) {
	news := tx.Lang().Say("host.news", text.Var("game", table.Game.Title()))
	outbox.Summon(tx, table.Place, func() { ping(tx, table.Place, news) })
}

// ask offers a button for each game.
func (s *start) ask(c *command.Call) command.Outcome {
	var buttons []chat.Button
	for _, id := range play.Offered(c.Games, c.Settings) {
		line := "host " + string(id)
		if s.rounds > 0 {
			line += " rounds=" + strconv.Itoa(s.rounds)
		}
		buttons = append(buttons, game.Link(c.Lang().Say(id.Title()), line))
	}
	sheet := scene.NewSheet(c.Lines())
	question := c.Lang().Say("host.which")
	sheet.ShowOnPage(scene.Block{Kind: scene.Heading, Words: question}, question)
	sheet.Buttons = [][]chat.Button{buttons}
	if c.Request.Live {
		sheet.Buttons = append(sheet.Buttons, []chat.Button{game.Link(c.Lang().Say("form.more"), "form host")})
	}
	return c.Show(sheet)
}
