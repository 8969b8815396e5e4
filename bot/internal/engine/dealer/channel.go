package dealer

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Channel is one channel's, or one private view's, part of a transaction: its tables, and what is posted there.
type Channel struct {
	tx    *state.Tx
	place chat.Place
	asker Asker
}

// Asker is what bears on whether a request may act at a table. It is zero for the bot's own actions.
type Asker struct {
	// Button is the one that was pressed, if any.
	Button parse.Button
	// Stale says that the request was made too long ago to be meant now.
	Stale bool
	// Crowded says that the whole platform is behind with its posts.
	Crowded bool
	MayPost chat.Permission
	// Live says that the request came from the live page.
	Live bool
	// Viewed is told of each table in a private view that the request acts on, or asks to see.
	Viewed func(*tables.Table)
}

// At returns a channel.
func At(tx *state.Tx, place chat.Place, asker Asker) Channel {
	return Channel{tx: tx, place: place, asker: asker}
}

// OnPage reports whether the asker is on the live page, where nothing can be typed.
func (c Channel) OnPage() bool { return c.asker.Live }

// Place returns the channel as the records know it, or the private view.
func (c Channel) Place() chat.Place { return c.place }

// Table returns the ordinary table of a game.
func (c Channel) Table(id game.ID) *tables.Table {
	return tables.Open(c.tx, tables.Ordinary(c.place), tables.Slot(id))
}

// Contest returns the table of the channel's open contest, or nil. With a game's id, it must be of that game.
func (c Channel) Contest(id game.ID) *tables.Table {
	for _, slot := range c.tx.Contests {
		if slot.Planned || slot.Personal != tables.IsView(c.place) {
			continue
		}
		if table := c.ContestIn(tables.Slot(slot.Name)); table != nil && (id == "" || table.Game == id) {
			return table
		}
	}
	return nil
}

// ContestIn returns the table in a slot if it has an open contest, or nil.
func (c Channel) ContestIn(slot tables.Slot) *tables.Table {
	if !tables.Has(c.tx, c.place, slot) {
		return nil
	}
	if table := tables.Open(c.tx, c.place, slot); table.Contest.Open() {
		return table
	}
	return nil
}

// isPaused reports whether a contest in its channel keeps new bets off an ordinary table.
func isPaused(tx *state.Tx, table *tables.Table) bool {
	return At(tx, table.Place, Asker{}).Contest(table.Game).Pauses()
}

// Where returns the ordinary tables whose views match.
func (c Channel) Where(matches func(games.View) bool) []*tables.Table {
	var found []*tables.Table
	for _, id := range c.tx.Games.IDs() {
		if tables.Has(c.tx, tables.Ordinary(c.place), tables.Slot(id)) && matches(c.Table(id).View()) {
			found = append(found, c.Table(id))
		}
	}
	return found
}

// Pressed returns the table that the pressed button belongs to, or nil. It refuses a button of another round.
func (c Channel) Pressed() (*tables.Table, error) {
	if c.asker.Button.Table == "" {
		return nil, nil
	}
	table := tables.Open(c.tx, c.place, tables.Slot(c.asker.Button.Table))
	if table.Turn() != c.asker.Button.Round {
		return nil, text.Refuse("button.stale")
	}
	return table, nil
}

// Awaits reports whether any of the channel's tables is waiting for a player, as far as the others can tell.
func (c Channel) Awaits(player games.Player) bool {
	awaits := func(view games.View) bool { return view.Awaits(player) || view.Conceals(player) }
	if table := c.Contest(""); table != nil && awaits(table.View()) {
		return true
	}
	return len(c.Where(awaits)) > 0
}

// Step applies an action to one of the tables, with all that follows from it.
func (c Channel) Step(table *tables.Table, action games.Action) (games.Outcome, error) {
	if err := c.admit(table, action); err != nil {
		return games.Outcome{}, err
	}
	c.noteVia(table)
	c.noteViewed(table)
	return Step(c.tx, table, action)
}

// Repost has a table drawn in a new message.
func (c Channel) Repost(table *tables.Table) {
	c.noteViewed(table)
	outbox.Repost(c.tx, table)
}

// Reuse has a table drawn in the message that was pressed, if that is an earlier one of the same round.
func (c Channel) Reuse(table *tables.Table, pressed string) { outbox.Reuse(c.tx, table, pressed) }

// Announce queues a message that must be delivered.
func (c Channel) Announce(message chat.Message) {
	outbox.Announce(c.tx, c.place, outbox.Draft{Message: message})
}

// Address returns the channel as its platform knows it, which differs in a group that has moved.
func (c Channel) Address() chat.Place { return c.tx.Address(c.place) }
