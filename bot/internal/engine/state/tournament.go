package state

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/games"
	"croupier/games/tournament"
)

// UpcomingSlot holds the early entries for a scheduled tournament, until its lobby opens in the TournamentSlot.
const UpcomingSlot Slot = "upcoming"

// TournamentNotes is what a table keeps about its tournament, beyond the tournament itself.
type TournamentNotes struct {
	// Duplicate says that Own is its game's table for the duplicate format.
	Duplicate bool `json:"duplicate,omitempty"`
	// Starts is when a lobby that is still some way off is due to end. Until it is near, Closes is when it will be.
	// In the UpcomingSlot, Starts is when the lobby opens.
	Starts Instant `json:"starts,omitempty"`
}

func checkFormat(format tournament.Format) error {
	if format != "" && !slices.Contains(tournament.Formats(), format) {
		return unknown("tournament format", string(format))
	}
	return nil
}

// Dissolve has a tournament that is over forget who played, by moving it to an empty table.
func (t *Table) Dissolve(empty games.Table) {
	t.Tournament.Dissolve(empty)
	t.Own = empty
	t.TournamentNotes = TournamentNotes{}
	t.view = nil
}

// lay gives the table its empty game, which in a tournament's slot has a tournament that is not open.
func (t *Table) lay(rules game.Rules) {
	t.Own = rules.NewTable()
	if duplicable, ok := rules.(game.Duplicable); ok && t.Duplicate {
		t.Own = duplicable.NewDuplicateTable()
	}
	if t.Slot == TournamentSlot || t.Slot == UpcomingSlot {
		t.Tournament = &tournament.Tournament{Table: t.Own}
	}
}
