package dealer

import (
	"time"

	"croupier/bot/internal/game"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/tournament"
)

const (
	// awayAfter is how many timeouts in a row make the table stop waiting for an entrant.
	awayAfter = 2
	// finalCall is the end of a lobby, during which the ordinary table of its game winds down.
	finalCall = time.Minute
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
	if starter != "" {
		if err := c.mayStake(true); err != nil {
			return err
		}
	}
	c.layTournament(table, terms)
	table.Own.Shoe().Commit(tx.Source)
	table.Closes = tx.Now.Add(lobby)
	if lobby > finalCall {
		table.Starts = table.Closes
		table.Closes = table.Starts.Add(-finalCall)
	}
	if starter != "" {
		table.Starter = tx.Wallets().Pseudonym(starter)
	} else if err := c.admitEarlyEntries(table); err != nil {
		return err
	}
	if news := tx.Lang().Say("tournament.ping", text.Var("game", terms.Game.Title())); starter == "" {
		c.pingNow(news)
	} else {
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
		_, err := Step(tx, table, games.Action{Move: games.Deal})
		return err
	}
	return nil
}

// EarlyEntries returns the table that takes entries for the channel's next scheduled tournament, or nil.
func (c Channel) EarlyEntries() *state.Table {
	if !c.tx.Has(state.TableKey(c.place, state.UpcomingSlot)) {
		return nil
	}
	if table := c.tx.Table(c.place, state.UpcomingSlot); table.Tournament.Open() {
		return table
	}
	return nil
}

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
	_, err := Step(c.tx, early, games.Action{Move: tournament.Cancel})
	return err
}

// admitEarlyEntries moves the early entrants to a new lobby on the same terms. Their buy-ins go with them, so no
// wallet changes.
func (c Channel) admitEarlyEntries(lobby *state.Table) error {
	early := c.EarlyEntries()
	if early == nil {
		return nil
	}
	outbox.Result(c.tx, early, early.View().Round, view.EntriesMoved(c.tx, early))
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
