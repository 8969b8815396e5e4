package tournament

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/games"
	"croupier/games/tournament"
)

// earlyEntries returns the table that takes entries for a place's next scheduled tournament, or nil.
func earlyEntries(tx *state.Tx, place chat.Place) *tables.Table {
	return dealer.At(tx, place, dealer.Asker{}).ContestIn(UpcomingSlot)
}

// openEarlyEntries announces a scheduled tournament whose lobby opens later, and takes entries until then.
// It pauses no table, and other tournaments may be held meanwhile.
func openEarlyEntries(tx *state.Tx, place chat.Place, terms terms, opens state.Instant) {
	if earlyEntries(tx, place) != nil {
		return
	}
	table := tables.Open(tx, place, UpcomingSlot)
	lay(tx, table, terms)
	table.Starts = opens
	table.Closes = opens
	outbox.Redraw(tx, table)
}

// cancelEarlyEntries refunds any early entries, and withdraws their announcement.
func cancelEarlyEntries(tx *state.Tx, place chat.Place) {
	if early := earlyEntries(tx, place); early != nil {
		_, err := dealer.Step(tx, early, games.Action{Move: tournament.Cancel})
		tx.Fail(err)
	}
}

// admitEarlyEntries moves the early entrants to a new lobby on the same terms. Their buy-ins go with them, so no
// wallet changes.
func admitEarlyEntries(tx *state.Tx, lobby *tables.Table) error {
	early := earlyEntries(tx, lobby.Place)
	if early == nil {
		return nil
	}
	outbox.Result(tx, early, early.View().Round, entriesMoved(tx, early))
	At(lobby).Entrants, At(early).Entrants = At(early).Entrants, nil
	lobby.Names, early.Names = early.Names, nil
	lobby.Outfits, early.Outfits = early.Outfits, nil
	early.Closes = 0
	if _, err := early.Step(games.Action{Move: tournament.Cancel}, games.Env{}); err != nil {
		return err
	}
	At(early).dissolve(tx, early)
	return nil
}
