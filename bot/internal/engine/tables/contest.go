package tables

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

// lay gives the table its empty game, which in a contest's slot has a contest that is not open.
func (t *Table) lay(schema *state.Schema, rules game.Rules) {
	t.Own = rules.NewTable()
	if duplicable, ok := rules.(game.Duplicable); ok && t.Duplicate {
		t.Own = duplicable.NewDuplicateTable()
	}
	if slot := schema.ContestSlot(string(t.Slot)); slot != nil {
		t.Contest, t.planned = slot.New(t.Own), slot.Planned
	}
}

// Replace puts another contest at the table, over a game's own table. Nothing is left of the one before but the count
// of revisions.
func (t *Table) Replace(id game.ID, own games.Table, contest game.Contest) {
	*t = Table{Slot: t.Slot, Place: t.Place, Revision: t.Revision + 1, planned: t.planned, Game: id, Own: own, Contest: contest}
	t.claim()
}

// Vacate moves a contest that is over to an empty table.
func (t *Table) Vacate(empty games.Table) {
	t.Own, t.view = empty, nil
	t.Duplicate, t.Starts = false, 0
}

// Pauses reports whether the table has a contest that keeps new bets off the ordinary table of its game. A lobby
// does so only near its end. The table may be nil.
func (t *Table) Pauses() bool {
	return t != nil && t.Contest != nil && t.Starts == 0 && t.Contest.TakesOver()
}

// Competes reports whether a player is in the table's contest. The table may be nil.
func (t *Table) Competes(player games.Player) bool { return t != nil && t.Contest.Competes(player) }

// Displaces reports whether the table's contest takes the place of the ordinary table for one player. The table may be nil.
func (t *Table) Displaces(player games.Player) bool {
	return t.Pauses() || t.Competes(player) && t.Contest.Running()
}
