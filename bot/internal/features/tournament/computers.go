package tournament

import (
	"cmp"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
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
	// lobbyWithComputers is short, since nobody is being waited for.
	lobbyWithComputers settings.Seconds = 15
)

// seatComputers gives up to so many of a lobby's free seats to computers.
func seatComputers(tx *state.Tx, table *tables.Table, count int) error {
	t := At(table)
	count = min(count, t.Config.Seats-len(t.Entrants))
	strategies := tx.Games.Find(table.Game).Info().Strategies
	if len(strategies) == 0 {
		return nil
	}
	for _, computer := range games.Computers(count, strategies) {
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
	if len(c.Games.Find(table.Game).Info().Strategies) == 0 {
		return command.Outcome{}, text.Refuse("computer.none")
	}
	// Whoever opened the lobby has given up waiting. Anyone else's lobby keeps the time that was promised.
	if table.Starter == c.Wallets.Pseudonym(c.Player) {
		table.Closes = min(cmp.Or(table.Starts, table.Closes), c.Now.Add(lobbyWithComputers.Duration()))
		table.Starts = 0
	}
	return c.Receipt("computer.seated"), seatComputers(c.Tx, table, game.OfferedComputers)
}

// offersComputers reports whether a scene is of a lone entrant, in a game that computers can play.
func (b stage) offersComputers() bool { return b.contest.isAlone() && len(b.Info.Strategies) > 0 }

// addPrizeNote explains a prize that has passed a computer by.
func (b stage) addPrizeNote(final []tournament.Standing) {
	computer := slices.IndexFunc(final, func(s tournament.Standing) bool { return s.Player.IsComputer() })
	if computer >= 0 && slices.ContainsFunc(final[computer:], func(s tournament.Standing) bool { return s.Prize > 0 }) {
		b.Scene.Notes = append(b.Scene.Notes, b.Lang.Say("computer.no-prize"))
	}
}
