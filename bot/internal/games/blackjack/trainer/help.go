package trainer

import (
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Help is whatever tells a person the best move. It follows them through the whole community: it is refused while they
// are in a contest, and otherwise whatever they have yet to decide no longer counts as their own work.

// Helping returns a command that can tell the best move for any hand, made to take help first.
func Helping(spec command.Spec) command.Spec {
	newHandler := spec.New
	spec.New = func() command.Handler { return helping{newHandler()} }
	return spec
}

type helping struct{ command.Handler }

func (h helping) Run(c *command.Call) (command.Outcome, error) {
	if err := TakeHelp(c); err != nil {
		return command.Outcome{}, err
	}
	return h.Handler.Run(c)
}

// MayHelp refuses where hints are off, and someone who is playing a blackjack tournament, a run or the quiz.
func MayHelp(c *command.Call) error {
	switch q := quizOf(c.Tx); {
	case !c.Settings.Hints:
		return text.Refuse("advice.off")
	case slices.ContainsFunc(c.Tables.Frequented(c.Player), func(channel dealer.Channel) bool { return competesIn(channel, c.Player) }):
		return text.Refuse("advice.tournament")
	case runs.Playing(c.Tx, c.Player, ruleset.GameID):
		return text.Refuse("run.no-help")
	case q.running() && q.entrant(c) != nil:
		return text.Refuse("quiz.no-help")
	default:
		return nil
	}
}

func competesIn(channel dealer.Channel, player games.Player) bool {
	table := channel.Contest(ruleset.GameID)
	return table.Competes(player) && table.Contest.Running() && !table.InView()
}

// TakeHelp is for help that could be about any hand. It marks as aided every question that the asker has open.
func TakeHelp(c *command.Call) error {
	if err := MayHelp(c); err != nil {
		return err
	}
	for _, table := range handsInPlay(c) {
		coach.MarkHinted(c.Tx, table, c.Player, true)
	}
	if open := recordOf(c.Tx, c.Player).Open; open != nil && open.Position != nil {
		open.Aided = true
	}
	if p := puzzleOf(c.Tx); p.awaits(c) {
		p.Aided.add(c)
	}
	if q := quizOf(c.Tx); q.running() {
		q.Aided.add(c)
	}
	return nil
}

// handsInPlay returns the ordinary blackjack tables, in any channel, at which the asker holds cards.
func handsInPlay(c *command.Call) (found []*tables.Table) {
	holdsCards := func(view games.View) bool { return view.Phase == games.Playing && view.Seat(c.Player) != nil }
	for _, channel := range c.Tables.Frequented(c.Player) {
		found = append(found, channel.Where(holdsCards)...)
	}
	return slices.DeleteFunc(found, func(table *tables.Table) bool { return table.Game != ruleset.GameID })
}

// withheldSquares returns which squares must not show their move to an asker who has not asked for help.
func withheldSquares(c *command.Call) func(practice.Item) bool {
	if q := quizOf(c.Tx); q.running() || MayHelp(c) != nil || len(handsInPlay(c)) > 0 {
		return func(practice.Item) bool { return true }
	}
	var asked []*practice.Position
	if open := recordOf(c.Tx, c.Player).Open; open != nil {
		asked = append(asked, open.Position)
	}
	if p := puzzleOf(c.Tx); p.awaits(c) {
		asked = append(asked, p.Position)
	}
	return func(square practice.Item) bool {
		return slices.ContainsFunc(asked, func(position *practice.Position) bool {
			return position != nil && practice.RowOf(position.Values()) == square.Row && position.Up.Value() == square.Up
		})
	}
}

// mostAided bounds a list of those who have had help. Past it, the oldest are let off.
const mostAided = 1000

// aided lists those who have had help with a question that is open to all. It holds pseudonyms, which need no wallet and
// outlast /forget.
type aided []string

func (a *aided) erase(pseudonym string) {
	*a = slices.DeleteFunc(*a, func(listed string) bool { return listed == pseudonym })
}

func (a aided) has(c *command.Call) bool { return slices.Contains(a, c.Wallets.Pseudonym(c.Player)) }

func (a *aided) add(c *command.Call) {
	if !a.has(c) {
		*a = append((*a)[max(0, len(*a)+1-mostAided):], c.Wallets.Pseudonym(c.Player))
	}
}
