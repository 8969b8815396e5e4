package play

import (
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/text"
	"croupier/games"
)

type leave struct{ gameChoice }

func (l *leave) Run(c *command.Call) (command.Outcome, error) {
	found, err := l.tables(c, isInUse)
	if err != nil {
		return command.Outcome{}, err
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
