package dealer

import (
	"time"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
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

// OpenTournament opens a lobby in the channel. Starter is empty for a scheduled one, which takes in its early entries.
func (c Channel) OpenTournament(terms settings.Tournament, lobby time.Duration, starter games.Player) error {
	tx, table := c.tx, c.TournamentTable()
	if table.Tournament.Open() {
		return text.Refuse("tournament.already")
	}
	if !tx.Settings().Offers(terms.Game) {
		return text.Refuse("tournament.game-off", text.Var("game", terms.Game.Title()))
	}
	if err := terms.CheckFormat(tx.Settings()); err != nil {
		return err
	}
	scheduled := starter == ""
	if !scheduled {
		if err := c.mayStake(true); err != nil {
			return err
		}
	}
	c.layTournament(table, terms)
	table.Own.Shoe().Commit(tx.Source)
	table.Closes = tx.Now.Add(lobby)
	if lobby > windDown {
		table.Starts = table.Closes
		table.Closes = table.Starts.Add(-windDown)
	}
	news := tx.Lang().Say("tournament.ping", text.Var("game", terms.Game.Title()))
	if scheduled {
		if err := c.admitEarlyEntries(table); err != nil {
			return err
		}
		c.pingNow(news)
	} else {
		table.Starter = tx.Wallets().Pseudonym(starter)
		c.Ping(news)
	}
	outbox.Redraw(tx, table)
	return nil
}

// layTournament puts an empty lobby at a table that has no open tournament.
func (c Channel) layTournament(table *state.Table, terms settings.Tournament) {
	info, rules := c.tx.Games.Find(terms.Game).Info(), c.tx.Settings().Games[terms.Game]
	config := tournament.Config{
		Hands:      terms.Hands,
		BuyIn:      terms.BuyIn,
		Stack:      terms.Stack,
		Prize:      terms.Prize,
		Format:     terms.Format,
		Knockout:   terms.Knockout,
		Seats:      info.TournamentSeats,
		AwayAfter:  awayAfter,
		Spot:       info.DefaultSpot,
		Sides:      info.Sides,
		FirstRound: table.View().Round,
	}
	own := rules.NewTournamentTable()
	duplicable, duplicate := rules.(game.Duplicable)
	duplicate = duplicate && terms.Format == tournament.Duplicate
	if duplicate {
		own = duplicable.NewDuplicateTable()
		config.Seats = game.DuplicateSeats
	}
	// One chain of committed seeds runs through all of a channel's tournaments.
	*own.Shoe() = *table.Own.Shoe()
	*table = state.Table{
		Slot:            table.Slot,
		Game:            terms.Game,
		Place:           table.Place,
		Revision:        table.Revision + 1,
		TournamentNotes: state.TournamentNotes{Duplicate: duplicate},
		Own:             own,
		Tournament:      tournament.New(config, own),
	}
}

// closeLobby acts on a lobby's deadline.
func closeLobby(tx *state.Tx, table *state.Table) error {
	switch {
	case table.Slot == state.UpcomingSlot:
		// Early entries wait for the calendar, however late it is.
		table.Closes = tx.Now.Add(time.Hour)
	case table.Starts != 0:
		table.Closes = table.Starts
		table.Starts = 0
	case Pauses(table) && tx.Table(table.Place, state.Slot(table.Game)).View().Phase != games.Idle:
		// The table that is paused must finish first, so that no move is ambiguous.
		table.Closes = tx.Now.Add(lastCall)
	default:
		_, err := step(tx, table, games.Action{Move: games.Deal})
		return err
	}
	return nil
}
