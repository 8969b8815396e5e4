package play

import (
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

type leave struct {
	gameChoice
	// spot, from a button on the live page, is the only one whose bet is taken back.
	spot parse.Word
}

func (l *leave) Args(env command.Env) arg.List {
	return append(l.gameChoice.Args(env), arg.Text("spot", &l.spot).Hide())
}

func (l *leave) Run(c *command.Call) (command.Outcome, error) {
	found, err := l.tables(c, isInUse)
	if err != nil {
		return command.Outcome{}, err
	}
	if c.Given.Has("spot") {
		return withdrawSpot(c, found, games.Spot(l.spot.Text))
	}
	dequeued := false
	for _, table := range found {
		if c.Tables.Dequeue(table, c.Player) {
			dequeued = true
		}
	}
	found = slices.DeleteFunc(found, func(table *tables.Table) bool { return !hasWaitingBet(table.View(), c.Player) })
	switch {
	case len(found) > 0:
		return withdraw(c, found)
	case dequeued:
		return c.Receipt("queue.left"), nil
	}

	// A table where the player holds cards will say why they cannot leave.
	found, err = l.tables(c, func(view games.View) bool {
		return slices.ContainsFunc(view.Stakes, func(stake games.Transfer) bool { return stake.Player == c.Player })
	})
	switch {
	case err != nil:
		return command.Outcome{}, err
	case len(found) > 0:
		return withdraw(c, found)
	case c.Tables.Contest("").Competes(c.Player):
		return command.Outcome{}, text.Refuse("tournament.leave-how")
	default:
		return command.Outcome{}, games.Refuse(games.NoBet)
	}
}

func withdraw(c *command.Call, found []*tables.Table) (command.Outcome, error) {
	for _, table := range found {
		if _, err := c.Tables.Step(table, games.Action{Player: c.Player, Move: games.Leave}); err != nil {
			return command.Outcome{}, err
		}
	}
	return c.Receipt("bet.withdrawn", text.Var("balance", c.Wallet().Balance)), nil
}

// withdrawSpot takes back the asker's bet on one spot, and leaves their others as they are.
func withdrawSpot(c *command.Call, found []*tables.Table, spot games.Spot) (command.Outcome, error) {
	isOnSpot := func(wager games.Wager) bool { return wager.Spot == spot }
	for _, table := range found {
		view := table.View()
		wagers := view.Waiting.Of(c.Player).Wagers
		// A main bet has no spot, and a sealed bet is changed as a whole.
		if spot == "" || table.Contest != nil || !slices.ContainsFunc(wagers, isOnSpot) {
			continue
		}
		kept := slices.DeleteFunc(slices.Clone(wagers), isOnSpot)
		if len(kept) == 0 {
			return withdraw(c, []*tables.Table{table})
		}
		_, err := c.Tables.Step(table, games.Action{Player: c.Player, Move: games.Bet, Wagers: kept, Mode: view.WaitingMode, Replace: true})
		return c.Receipt("bet.changed", text.Var("bets", nameHeld(c, view, kept)), text.Var("balance", c.Wallet().Balance)), err
	}
	return command.Outcome{}, games.Refuse(games.NoBet)
}
