package tournament

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/host"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

const (
	// awayAfter is how many timeouts in a row make the table stop waiting for an entrant.
	awayAfter = 2
	// windDown is the end of a lobby, during which the ordinary table of its game winds down.
	windDown = time.Minute
)

// openLobby opens one in a place. Starter is empty for a scheduled one, which takes in its early entries.
func openLobby(tx *state.Tx, place chat.Place, terms terms, lobby time.Duration, starter games.Player) error {
	table := tables.Open(tx, place, Slot)
	if table.Contest.Open() {
		return text.Refuse("tournament.already")
	}
	lay(tx, table, terms)
	table.Own.Shoe().Commit(tx.Source)
	table.Closes = tx.Now.Add(lobby)
	if lobby > windDown {
		table.Starts = table.Closes
		table.Closes = table.Starts.Add(-windDown)
	}
	if starter != "" {
		table.Starter = bank.In(tx).Pseudonym(starter)
	} else if err := admitEarlyEntries(tx, table); err != nil {
		return err
	}
	outbox.Summon(tx, place, func() { invite(tx, place, terms.Game, starter) })
	outbox.Redraw(tx, table)
	return seatComputers(tx, table, terms.Computers)
}

// invite pings a channel's subscribers. Starter is empty for a scheduled tournament.
func invite(tx *state.Tx, place chat.Place, id game.ID, starter games.Player) {
	invitation := tx.Lang().Say("tournament.ping", text.Var("game", id.Title()))
	if starter == "" {
		host.PingNow(tx, place, invitation)
	} else {
		host.Ping(tx, place, invitation)
	}
}

// lay puts an empty lobby at a table that has no open tournament.
func lay(tx *state.Tx, table *tables.Table, terms terms) {
	info, config := tx.Games.Find(terms.Game).Info(), terms.config()
	config.Seats, config.Spot, config.Sides = info.TournamentSeats, info.DefaultSpot, info.Sides
	config.AwayAfter = awayAfter
	config.FirstRound = table.View().Round
	own, duplicate := play.NewContestTable(tx.Settings().Games[terms.Game], terms.Format)
	if duplicate {
		config.Seats = game.DuplicateSeats
	}
	// One chain of committed seeds runs through all of a channel's tournaments.
	*own.Shoe() = *table.Own.Shoe()
	table.Replace(terms.Game, own, contestOf(tournament.New(config, own)))
	table.Duplicate = duplicate
}

// isOwnLobby reports whether a table has a lobby that a player opened.
func isOwnLobby(tx *state.Tx, table *tables.Table, player games.Player) bool {
	t := At(table)
	return t.Open() && t.Stage == tournament.Lobby && table.Starter == bank.In(tx).Pseudonym(player)
}

// startNow is /tournament now, which ends a lobby early.
func startNow(c *command.Call, table *tables.Table) (command.Outcome, error) {
	switch t := At(table); {
	case !t.Open() || t.Stage != tournament.Lobby || table.Slot != Slot:
		return command.Outcome{}, text.Refuse("tournament.no-lobby")
	case !c.Admin && !isOwnLobby(c.Tx, table, c.Player):
		return command.Outcome{}, text.Refuse("tournament.now-who")
	case !t.HasField():
		return command.Outcome{}, text.Refuse("tournament.now-too-few", text.Count(tournament.MinEntrants))
	}
	if err := c.Tables.MustBeFresh(); err != nil {
		return command.Outcome{}, err
	}
	table.Starts = 0
	waits := awaitsOrdinaryRound(c.Tx, table)
	return c.Receipt(text.Either(waits, "tournament.now-waits", "tournament.now")), At(table).Close(c.Tx, table)
}

// Close acts on a lobby's deadline.
func (*Contest) Close(tx *state.Tx, table *tables.Table) error {
	switch {
	case table.Slot == UpcomingSlot:
		// Early entries wait for the calendar, however late it is.
		table.Closes = tx.Now.Add(time.Hour)
	case table.Starts != 0:
		table.Closes = table.Starts
		table.Starts = 0
	case awaitsOrdinaryRound(tx, table):
		table.Closes = tx.Now.Add(dealer.LastCall)
	default:
		_, err := dealer.Step(tx, table, games.Action{Move: games.Deal})
		return err
	}
	return nil
}

// awaitsOrdinaryRound reports whether a round at the ordinary table must finish first, so that no move is ambiguous.
func awaitsOrdinaryRound(tx *state.Tx, lobby *tables.Table) bool {
	round := tables.Open(tx, lobby.Place, tables.Slot(lobby.Game)).View()
	isEntrant := func(seat games.Seat) bool { return lobby.Competes(seat.Player) }
	return round.Phase != games.Idle && (lobby.Pauses() || At(lobby).HasField() && slices.ContainsFunc(round.Seats, isEntrant))
}
