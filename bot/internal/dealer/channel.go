package dealer

import (
	"croupier/bot/chat"
	"croupier/bot/internal/game"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
)

// Channel is one channel's part of a transaction: its tables, and what is posted there.
type Channel struct {
	tx    *state.Tx
	place chat.Place
	// button is the one that was pressed, if any.
	button parse.Button
}

// At returns a channel. Button is zero unless the transaction is for a press.
func At(tx *state.Tx, place chat.Place, button parse.Button) Channel {
	return Channel{tx: tx, place: place, button: button}
}

// Table returns the ordinary table of a game.
func (c Channel) Table(id game.ID) *state.Table { return c.tx.Table(c.place, state.Slot(id)) }

// TournamentTable returns the table that the channel's tournaments are held at, whether or not one is open.
func (c Channel) TournamentTable() *state.Table { return c.tx.Table(c.place, state.TournamentSlot) }

// Tournament returns the table of the open tournament, or nil. With a game's id, it must be of that game.
func (c Channel) Tournament(id game.ID) *state.Table {
	if !c.tx.Has(state.TableKey(c.place, state.TournamentSlot)) {
		return nil
	}
	table := c.TournamentTable()
	if !table.Tournament.Open() || id != "" && table.Game != id {
		return nil
	}
	return table
}

// Where returns the ordinary tables whose views match.
func (c Channel) Where(matches func(games.View) bool) []*state.Table {
	var tables []*state.Table
	for _, id := range c.tx.Games.IDs() {
		if c.tx.Has(state.TableKey(c.place, state.Slot(id))) && matches(c.Table(id).View()) {
			tables = append(tables, c.Table(id))
		}
	}
	return tables
}

// Pressed returns the table that the pressed button belongs to, or nil. It refuses a button of another round.
func (c Channel) Pressed() (*state.Table, error) {
	if c.button.Table == "" {
		return nil, nil
	}
	table := c.tx.Table(c.place, state.Slot(c.button.Table))
	if table.View().Round != c.button.Round {
		return nil, text.Refuse("button.stale")
	}
	return table, nil
}

// Step applies an action to one of the tables, with all that follows from it.
func (c Channel) Step(table *state.Table, action games.Action) (games.Outcome, error) {
	return Step(c.tx, table, action)
}

// Scene returns a table as everyone may see it.
func (c Channel) Scene(table *state.Table) *scene.Table { return view.Table(c.tx, table) }

// Repost has a table drawn in a new message.
func (c Channel) Repost(table *state.Table) { outbox.Repost(c.tx, table) }

// Announce queues a message that must be delivered.
func (c Channel) Announce(message chat.Message) { outbox.Announce(c.tx, c.place, message) }

// Backlogged reports whether so many results wait to be posted that no new round should start.
func (c Channel) Backlogged() bool { return outbox.Backlogged(c.tx, c.place) }
