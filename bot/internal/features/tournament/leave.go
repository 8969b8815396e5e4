package tournament

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/live"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

// leaving is /tournament leave. A button gives the id of a tournament that has a window.
type leaving struct {
	id        int
	confirmed bool
}

func (l *leaving) Args(command.Env) arg.List {
	return arg.List{runs.Arg(&l.id), arg.Flag("confirm", &l.confirmed).Hide()}
}

func (l *leaving) Run(c *command.Call) (command.Outcome, error) {
	if l.id != 0 {
		return withWindow(c, l.id, l.leaveWindow)
	}
	return either(l.leave, l.leaveWindow)().Run(c)
}

// isSure reports whether the asker means to give up their buy-in. On the page a single tap could be a slip.
func (l *leaving) isSure(c *command.Call) bool { return l.confirmed || !c.Request.Live }

func askToLeave(c *command.Call, confirmed string) command.Outcome {
	sheet, lang := scene.NewSheet(c.Lines()), c.Lang()
	sheet.Put(scene.Block{Kind: scene.Heading, Words: lang.Say("tournament.leave-ask")})
	sheet.Put(note(lang.Say("tournament.leave-warning"), scene.Warning))
	leave := game.Link(lang.Say("button.leave"), confirmed)
	leave.Colour = chat.Red
	stay := game.Link(lang.Say("button.cancel"), "tournament status").As(live.Dismisses)
	sheet.Buttons = [][]chat.Button{{leave, stay}}
	return c.Show(sheet)
}

// cancelling is /tournament cancel, with an id as in leaving.
type cancelling struct{ id int }

func (k *cancelling) Args(command.Env) arg.List { return arg.List{runs.Arg(&k.id)} }

func (k *cancelling) Run(c *command.Call) (command.Outcome, error) {
	if k.id != 0 {
		return withWindow(c, k.id, cancelWindow)
	}
	return either(cancel, cancelWindow)().Run(c)
}

// withWindow runs a command on the open tournament that has an id.
func withWindow(c *command.Call, id int, run func(*command.Call, *runs.Event) (command.Outcome, error)) (command.Outcome, error) {
	event := runs.Of(c.Tx, id)
	if !event.IsOpen() || event.Use != runs.Tournament {
		return command.Outcome{}, text.Refuse("run.closed")
	}
	return run(c, event)
}

func (l *leaving) leave(c *command.Call, table *tables.Table) (command.Outcome, error) {
	// Someone who types this during a tournament that they are not in means their early entry.
	if c.Request.Event != chat.Pressed && !table.Competes(c.Player) {
		table = c.Tables.ContestIn(UpcomingSlot)
	}
	if !table.Competes(c.Player) {
		return command.Outcome{}, text.Refuse("tournament.not-in")
	}
	refunded := At(table).Stage == tournament.Lobby
	if !refunded && !l.isSure(c) {
		return askToLeave(c, "tournament leave confirm"), nil
	}
	_, err := c.Tables.Step(table, games.Action{Player: c.Player, Move: games.Leave})
	if refunded {
		return c.Receipt("tournament.withdrawn", text.Var("balance", c.Wallet().Balance)), err
	}
	return sayDone(c, "tournament.left"), err
}

func cancel(c *command.Call, table *tables.Table) (command.Outcome, error) {
	if !c.Admin && !isOwnLobby(c.Tx, table, c.Player) {
		return command.Outcome{}, text.Refuse("tournament.cancel-who")
	}
	if table.Slot == UpcomingSlot {
		if err := c.Tables.MustBeFresh(); err != nil {
			return command.Outcome{}, err
		}
		skip(c.Tx)
		return c.Receipt("tournament.cancelling"), nil
	}
	_, err := c.Tables.Step(table, games.Action{Move: tournament.Cancel})
	return c.Receipt("tournament.cancelling"), err
}

func (l *leaving) leaveWindow(c *command.Call, event *runs.Event) (command.Outcome, error) {
	switch run := event.RunOf(c.Tx, c.Player); {
	case run == nil:
		return command.Outcome{}, text.Refuse("tournament.not-in")
	case !run.Open():
		return command.Outcome{}, text.Refuse("window.finished")
	case run.Score().Begun && !l.isSure(c):
		return askToLeave(c, "tournament leave confirm n="+event.View()), nil
	}
	if err := c.Tables.MustBeFresh(); err != nil {
		return command.Outcome{}, err
	}
	if refunded := event.Withdraw(c.Tx, c.Player); refunded {
		return sayDone(c, "tournament.withdrawn", text.Var("balance", c.Wallet().Balance)), nil
	}
	return sayDone(c, "window.left"), nil
}

// mayCancelWindow lets the starter call it off only until someone has entered, or they could do so on seeing that they
// had lost.
func mayCancelWindow(c *command.Call, event *runs.Event) bool {
	unused := event.Entrants == 0 && len(event.Gone) == 0
	return c.Admin || unused && event.Starter == c.Wallets.Pseudonym(c.Player)
}

func cancelWindow(c *command.Call, event *runs.Event) (command.Outcome, error) {
	if !mayCancelWindow(c, event) {
		return command.Outcome{}, text.Refuse("window.cancel-who")
	}
	event.Cancel(c.Tx)
	return c.Receipt("tournament.cancelling"), c.Tables.MustBeFresh()
}
