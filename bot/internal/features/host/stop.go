package host

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/games"
)

// stop accepts a game's name and ignores it, since a channel hosts only one.
type stop struct{}

func (*stop) Args(env command.Env) arg.List { return arg.List{env.Games.Arg(new(game.ID)).Hide()} }

func (*stop) Run(c *command.Call) (command.Outcome, error) { return stopHosting(c) }

func stopHosting(c *command.Call) (command.Outcome, error) {
	table := c.Tables.Hosted()
	switch {
	case table == nil && c.Request.Live:
		// The page may still be showing a table that has slept for too long to be woken. Looking for it has ended it.
		return c.Receipt("host.stopped"), nil
	case table == nil:
		return command.Outcome{}, text.Refuse("host.none")
	case !c.Admin && !table.Host.MayBeStoppedBy(c.Wallets.Pseudonym(c.Player)):
		return command.Outcome{}, text.Refuse("host.stop-who")
	}
	if err := c.Tables.MustBeFresh(); err != nil {
		return command.Outcome{}, err
	}
	c.Tables.StopHosting(table)
	stopped := text.Either(table.View().Phase == games.Idle, "host.stopped", "host.stopping")
	if c.Request.Live {
		return c.Receipt(stopped), nil
	}
	return c.Say(stopped), nil
}
