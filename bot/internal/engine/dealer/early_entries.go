package dealer

import (
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/games"
	"croupier/games/tournament"
)

// EarlyEntries returns the table that takes entries for the channel's next scheduled tournament, or nil.
func (c Channel) EarlyEntries() *state.Table { return c.tournamentIn(state.UpcomingSlot) }

// OpenEarlyEntries announces a scheduled tournament whose lobby opens later, and takes entries until then.
// It pauses no table, and other tournaments may be held meanwhile.
func (c Channel) OpenEarlyEntries(terms settings.Tournament, opens state.Instant) {
	if c.EarlyEntries() != nil {
		return
	}
	table := c.tx.Table(c.place, state.UpcomingSlot)
	c.layTournament(table, terms)
	table.Starts = opens
	table.Closes = opens
	outbox.Redraw(c.tx, table)
}

// CancelEarlyEntries refunds any early entries, and withdraws their announcement.
func (c Channel) CancelEarlyEntries() error {
	early := c.EarlyEntries()
	if early == nil {
		return nil
	}
	_, err := step(c.tx, early, games.Action{Move: tournament.Cancel})
	return err
}

// admitEarlyEntries moves the early entrants to a new lobby on the same terms. Their buy-ins go with them, so no
// wallet changes.
func (c Channel) admitEarlyEntries(lobby *state.Table) error {
	early := c.EarlyEntries()
	if early == nil {
		return nil
	}
	outbox.Result(c.tx, early, early.View().Round, scenebuilder.EntriesMoved(c.tx, early))
	lobby.Tournament.Entrants = early.Tournament.Entrants
	lobby.Names = early.Names
	early.Tournament.Entrants = nil
	early.Names = nil
	early.Closes = 0
	if _, err := early.Step(games.Action{Move: tournament.Cancel}, games.Env{}); err != nil {
		return err
	}
	early.Dissolve(c.tx.Settings().Games[early.Game].NewTable())
	return nil
}
