package play

import (
	"slices"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/game"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Commands are those that serve every table alike.
func Commands() []command.Spec {
	const section = command.TablesSection
	return []command.Spec{
		{Name: "table", Section: section, Private: true, Anywhere: true, New: command.New[showTable]},
		{Name: "again", Section: section, Private: true, Personal: true, Funded: true, New: command.New[again]},
		{Name: "dealnow", Section: section, Private: true, Personal: true, Anywhere: true, New: command.New[dealNow]},
		{Name: "leave", Section: section, Private: true, Personal: true, Anywhere: true, New: command.New[leave]},
		{Name: "mine", Section: section, Private: true, Personal: true, Anywhere: true, New: command.New[mine]},
	}
}

// choice is embedded in a command that may name its game.
type choice struct{ game game.ID }

func (k *choice) Args(env command.Env) arg.List { return arg.List{env.Games.Arg(&k.game)} }

// tables returns the table that the button or the argument names, or else those whose views match.
func (k *choice) tables(c *command.Call, matches func(games.View) bool) ([]*state.Table, error) {
	switch pressed, err := c.Tables.Pressed(); {
	case err != nil:
		return nil, err
	case pressed != nil:
		return []*state.Table{pressed}, nil
	case k.game != "":
		return []*state.Table{c.Tables.Table(k.game)}, nil
	default:
		return c.Tables.Where(matches), nil
	}
}

type showTable struct{ choice }

func (s *showTable) Run(c *command.Call) (command.Outcome, error) {
	if s.game != "" {
		return Show(c, s.game), nil
	}
	tables, err := s.tables(c, func(view games.View) bool { return view.Phase != games.Idle })
	if err != nil {
		return command.Outcome{}, err
	}
	if hosted := c.Tables.Hosted(); hosted != nil && !slices.Contains(tables, hosted) {
		tables = append(tables, hosted)
	}
	if held := c.Tables.Tournament(""); held != nil {
		tables = append(tables, held)
	}
	if len(tables) == 0 {
		return Show(c, LastGame(c)), nil
	}
	for _, table := range tables {
		c.Tables.Repost(table)
	}
	return c.Receipt("table.reposted"), nil
}

type dealNow struct{ choice }

func (d *dealNow) Run(c *command.Call) (command.Outcome, error) {
	hasBet := func(view games.View) bool { return hasWaitingBet(view, c.Player) }
	tables, err := d.tables(c, hasBet)
	switch {
	case err != nil:
		return command.Outcome{}, err
	case len(tables) == 0 || !hasBet(tables[0].View()):
		return command.Outcome{}, games.Refuse(games.NoBet)
	case tables[0].Hosted():
		return command.Outcome{}, text.Refuse("host.own-time")
	case len(tables[0].View().Waiting) > 1:
		return command.Outcome{}, text.Refuse("bet.not-alone")
	}
	_, err = c.Tables.Step(tables[0], games.Action{Move: games.Deal})
	return c.Receipt("bet.dealing"), err
}

type leave struct{ choice }

func (l *leave) Run(c *command.Call) (command.Outcome, error) {
	tables, err := l.tables(c, func(view games.View) bool { return view.Phase != games.Idle })
	if err != nil {
		return command.Outcome{}, err
	}
	dequeued := false
	for _, table := range tables {
		dequeued = c.Tables.Dequeue(table, c.Player) || dequeued
	}
	tables = slices.DeleteFunc(tables, func(table *state.Table) bool { return !hasWaitingBet(table.View(), c.Player) })
	if dequeued && len(tables) == 0 {
		return c.Receipt("queue.left"), nil
	}
	if len(tables) == 0 {
		// A table where the player holds cards will say why they cannot leave.
		tables, _ = l.tables(c, func(view games.View) bool {
			return slices.ContainsFunc(view.Stakes, func(stake games.Transfer) bool { return stake.Player == c.Player })
		})
	}
	switch {
	case len(tables) == 0 && dealer.Competes(c.Tables.Tournament(""), c.Player):
		return command.Outcome{}, text.Refuse("tournament.leave-how")
	case len(tables) == 0:
		return command.Outcome{}, games.Refuse(games.NoBet)
	}
	for _, table := range tables {
		if _, err := c.Tables.Step(table, games.Action{Player: c.Player, Move: games.Leave}); err != nil {
			return command.Outcome{}, err
		}
	}
	return c.Receipt("bet.withdrawn", text.Var("balance", c.Wallet().Balance)), nil
}
