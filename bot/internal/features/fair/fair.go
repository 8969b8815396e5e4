// Package fair shows the commitments behind a table's shuffles, and rebuilds a shoe from its seed.
package fair

import (
	"cmp"
	"embed"
	"slices"
	"strings"
	"unicode/utf8"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
	"croupier/games/cards"
	"croupier/internal/markup"
)

//go:embed words
var words embed.FS

// Module is /fair and /verify.
var Module = module.Module{
	Words: words,
	Commands: []command.Spec{
		{Name: "fair", Section: command.TablesSection, View: command.Follows, New: command.New[fair]},
		{Name: "verify", Section: command.TablesSection, Where: command.Shell, New: command.New[verify]},
	},
}

const maxSalt = 64

type fair struct {
	game game.ID
	salt string
}

func (f *fair) Args(env command.Env) arg.List {
	// Everything after "salt" is the salt, even the name of a game.
	salt := arg.Spec{Name: "salt", Position: arg.Tail, Set: func(_ *parse.Reader, word parse.Word) error {
		f.salt = word.Raw
		if f.salt == "" || utf8.RuneCountInString(f.salt) > maxSalt || strings.ContainsAny(f.salt, `"“”＂`) {
			return text.Refuse("input.salt", text.Count(maxSalt))
		}
		return nil
	}}
	return arg.List{env.Games.Arg(&f.game, tournament.AsGame), salt}
}

func (f *fair) Run(c *command.Call) (command.Outcome, error) {
	table := f.table(c)
	shoe := table.Own.Shoe()
	commitment := shoe.Commit(c.Source)
	if f.salt != "" && table.Duplicate && table.InView() {
		return command.Outcome{}, text.Refuse("run.no-salt")
	}
	if f.salt != "" {
		shoe.NextSalt = f.salt
	}
	if c.Request.Live {
		return showOnPage(c, table), nil
	}
	lines := c.Lines()
	lines.Say("fair.heading", text.Var("game", heading(table)))
	for _, notice := range shoe.Since(0) {
		lines.Say("fair.current", text.Var("number", notice.Number), text.Var("commitment", notice.Commitment), text.Var("salt", notice.Salt))
	}
	lines.Say("fair.next", text.Var("number", shoe.Shuffles+1), text.Var("commitment", commitment), text.Var("salt", shoe.Salt()))
	for _, proof := range slices.Backward(shoe.Revealed) {
		lines.Say("fair.revealed", text.Var("number", proof.Number))
		addCheck(lines, proof)
	}
	for _, over := range runs.LatestRevealed(c.Tx) {
		if over.Game == table.Game {
			lines.Say("run.revealed", text.Var("title", over.Use.Title(c.Lang(), over.Game)), scenebuilder.DateArg(c.Tx, over.At))
			addCheck(lines, cards.Proof{Seed: over.Seed, Salt: "1", Decks: over.Decks})
		}
	}
	if table.Duplicate {
		lines.Say("tournament.fair")
	}
	lines.Say("fair.how")
	return c.Answer(lines.String(), ownShuffles(c, table)...), nil
}

// ownShuffles leads from a channel's shuffles to those of the asker's solo table, if they have played at one last.
func ownShuffles(c *command.Call, shown *tables.Table) [][]chat.Button {
	place, slot := tables.ParseKey(c.Wallet().View)
	if shown.InView() || place != tables.ViewOf(c.Player, tables.Solo) || c.LeadsAway() {
		return nil
	}
	return [][]chat.Button{{parse.Button{View: tables.Solo, Command: "fair " + string(slot)}.Labelled(c.Lang().Say("view.tab"))}}
}

func addCheck(lines *text.Lines, proof cards.Proof) {
	check := lines.Lang.Say("fair.verify",
		text.Var("seed", proof.Seed.String()), text.Var("salt", quoted(proof.Salt)), text.Var("decks", proof.Decks))
	lines.Add(markup.Code.Wrap(check))
}

func heading(table *tables.Table) text.Key {
	if table.InView() {
		return table.Game.Title()
	}
	return game.ID(table.Slot).Title()
}

func (f *fair) table(c *command.Call) *tables.Table {
	if contest := c.Tables.Contest(f.game); contest != nil {
		return contest
	}
	if f.game == tournament.AsGame {
		return tables.Open(c.Tx, c.Request.Place, tournament.Slot)
	}
	// A run that is over is no longer an open contest, but is still the one table in its view.
	for _, contest := range c.Tx.Contests {
		if place, slot := c.Tables.Place(), tables.Slot(contest.Name); contest.Personal && tables.IsView(place) && tables.Has(c.Tx, place, slot) {
			return tables.Open(c.Tx, place, slot)
		}
	}
	return c.Tables.Table(cmp.Or(f.game, play.LastGame(c)))
}

// quoted writes a value so that it can be typed after an equals sign.
func quoted(value string) string {
	if strings.ContainsFunc(value, func(r rune) bool { return r == ' ' || r == '=' || r > '~' }) {
		return `"` + value + `"`
	}
	return value
}
