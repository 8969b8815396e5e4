package play

import (
	"embed"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
	"croupier/games"
)

//go:embed words
var words embed.FS

// Module is the commands that serve every table alike.
var Module = module.Module{
	Words: words,
	Commands: []command.Spec{
		{Name: "table", Section: command.TablesSection, Private: true, Open: command.Always, View: command.Serves, New: command.New[showTable]},
		{Name: "again", Section: command.TablesSection, Private: true, Who: command.WalletHolder, Play: command.Aside, Form: command.NoForm, New: command.New[again]},
		{Name: "dealnow", Section: command.TablesSection, Private: true, Who: command.Person, Open: command.Always, Play: command.Aside, Form: command.NoForm, New: command.New[dealNow]},
		{Name: "leave", Section: command.TablesSection, Private: true, Who: command.Person, Open: command.Always, Play: command.Aside, New: command.New[leave]},
		{Name: "mine", Section: command.TablesSection, Private: true, Who: command.Person, Open: command.Always, Form: command.NoForm, New: command.New[mine]},
	},
}

// gameChoice is embedded in a command that may name its game.
type gameChoice struct{ game game.ID }

func (g *gameChoice) Args(env command.Env) arg.List { return arg.List{env.Games.Arg(&g.game)} }

// tables returns the table that the button or the argument names, or else those whose views match.
func (g *gameChoice) tables(c *command.Call, matches func(games.View) bool) ([]*tables.Table, error) {
	switch pressed, err := c.Tables.Pressed(); {
	case err != nil:
		return nil, err
	case pressed != nil:
		return []*tables.Table{pressed}, nil
	case g.game != "":
		return []*tables.Table{c.Tables.Table(g.game)}, nil
	default:
		return c.Tables.Where(matches), nil
	}
}

func isInUse(view games.View) bool { return view.Phase != games.Idle }

type showTable struct{ gameChoice }

func (s *showTable) Run(c *command.Call) (command.Outcome, error) {
	if s.game != "" {
		return Show(c, s.game), nil
	}
	found, err := s.tables(c, isInUse)
	if err != nil {
		return command.Outcome{}, err
	}
	if hosted := c.Tables.Hosted(); hosted != nil && !slices.Contains(found, hosted) {
		found = append(found, hosted)
	}
	if contest := c.Tables.Contest(""); contest != nil {
		found = append(found, contest)
	}
	if len(found) == 0 {
		return Show(c, LastGame(c)), nil
	}
	for _, table := range found {
		c.Tables.Repost(table)
	}
	return c.Receipt("table.reposted"), nil
}

type dealNow struct{ gameChoice }

func (d *dealNow) Run(c *command.Call) (command.Outcome, error) {
	hasBet := func(view games.View) bool { return hasWaitingBet(view, c.Player) }
	found, err := d.tables(c, hasBet)
	switch {
	case err != nil:
		return command.Outcome{}, err
	case len(found) == 0 || !hasBet(found[0].View()):
		// They could not know that their bet would be dealt at once, and have what they asked for.
		if c.Tables.JustDealtAlone(c.Player) {
			return c.Receipt("bet.already-dealt"), nil
		}
		return command.Outcome{}, games.Refuse(games.NoBet)
	case found[0].DealsItself():
		return command.Outcome{}, text.Refuse("host.own-time")
	case len(found[0].View().Waiting) > 1:
		return command.Outcome{}, text.Refuse("bet.not-alone")
	}
	_, err = c.Tables.Step(found[0], games.Action{Move: games.Deal})
	return c.Receipt("bet.dealing"), err
}
