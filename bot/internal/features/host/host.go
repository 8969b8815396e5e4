// Package host is the commands that run an evening: a table that deals by itself, and word of when one opens.
package host

import (
	"cmp"
	"embed"
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
)

//go:embed words
var words embed.FS

// Module is /host and /notify.
var Module = module.Module{
	Words:   words,
	Records: []state.Kind{{Prefix: subscribersKey, New: state.New[subscribers]}},
	Hooks:   []state.Hook{state.On(forgetSubscriber)},
	Commands: []command.Spec{
		{Name: "host", Section: command.TablesSection},
		{Name: "start", Parent: "host", Default: true, Private: true, ChecksAdmin: command.EveryTime, New: command.New[start]},
		{Name: "stop", Parent: "host", ChecksAdmin: command.EveryTime, Open: command.Always, New: command.New[stop]},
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
	info, table := c.Games.Find(s.game).Info(), c.Tables.Table(s.game)
	s.mode = cmp.Or(s.mode, info.CrowdMode)
	if err := s.check(c, info, table); err != nil {
		return command.Outcome{}, err
	}
	// The pings go first, so that they do not push the table away.
	Ping(c.Tx, c.Request.Place, c.Lang().Say("host.news", text.Var("game", s.game.Title())))
	return c.Receipt("host.started"), c.Tables.Host(table, s.mode, s.rounds, c.Player)
}

func (s *start) check(c *command.Call, info game.Info, table *tables.Table) error {
	switch waiting := table.View().WaitingMode; {
	case !c.Settings.Offers(s.game):
		return text.Refuse("host.off", text.Var("game", s.game.Title()))
	case c.Tables.Contest(s.game).Pauses():
		return text.Refuse("tournament.paused", text.Var("game", s.game.Title()))
	case s.mode != "" && !slices.Contains(info.Modes, s.mode):
		return arg.Blame("mode", text.Refuse("host.no-such-mode", text.Var("game", s.game.Title()), text.Var("mode", game.ModeKey(s.mode))))
	case waiting != "" && waiting != s.mode:
		return text.Refuse("host.other-mode")
	default:
		return nil
	}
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
	return c.Answer(c.Lang().Say("host.which"), buttons)
}
