package tournament

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

// Bet implements play.Bookmaker.
func (t *Contest) Bet(c *command.Call, table *tables.Table, bets []parse.Bet) (command.Outcome, error) {
	if isAway(c, table) && !t.Betting() {
		return ComeBack(c, table)
	}
	return t.Stacks.Bet(c, table, bets)
}

func isAway(c *command.Call, table *tables.Table) bool {
	if table.InView() {
		return false
	}
	entrant := At(table).Entrant(c.Player)
	return entrant != nil && At(table).Away(entrant)
}

// AwayFrom returns the tournament that the asker's move at a game is meant for, if they are away from it, or nil.
// Their hand has been played for them, so such a move can only bring them back.
func AwayFrom(c *command.Call, id game.ID) *tables.Table {
	if table := c.Tables.Contest(id); table != nil && isAway(c, table) {
		return table
	}
	return nil
}

// ComeBack has a tournament wait for the asker again.
func ComeBack(c *command.Call, table *tables.Table) (command.Outcome, error) {
	if !isAway(c, table) {
		return command.Outcome{}, text.Refuse("tournament.not-away")
	}
	_, err := c.Tables.Step(table, games.Action{Player: c.Player, Move: tournament.Return})
	return c.Receipt("tournament.back").As(chat.Private), err
}
