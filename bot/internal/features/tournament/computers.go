package tournament

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

const (
	// maxComputers leaves a seat for a person at the smallest table.
	maxComputers = 8
	// offeredComputers is how many are offered to someone who is left alone.
	offeredComputers = 3
	// lobbyWithComputers is short, since nobody is being waited for.
	lobbyWithComputers settings.Seconds = 15
)

// seatComputers gives up to so many of a lobby's free seats to computers.
func seatComputers(tx *state.Tx, table *tables.Table, count int) error {
	t := At(table)
	count = min(count, t.Config.Seats-len(t.Entrants))
	for _, computer := range games.Computers(count, tx.Games.Find(table.Game).Info().Strategies) {
		if _, err := dealer.Step(tx, table, games.Action{Player: computer, Move: tournament.Join}); err != nil {
			return err
		}
	}
	return nil
}

// isAlone reports whether a lobby has just one entrant, who is a person.
func (t *Contest) isAlone() bool { return len(t.Entrants) == 1 && t.People() == 1 }

func addComputers(c *command.Call, table *tables.Table) (command.Outcome, error) {
	if t := At(table); t.Stage != tournament.Lobby || table.Slot != Slot || !t.isAlone() || !t.Competes(c.Player) {
		return command.Outcome{}, text.Refuse("computer.not-alone")
	}
	if err := c.Tables.MustBeFresh(); err != nil {
		return command.Outcome{}, err
	}
	return c.Receipt("computer.seated"), seatComputers(c.Tx, table, offeredComputers)
}
