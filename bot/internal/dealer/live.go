package dealer

import (
	"croupier/bot/chat"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/state"
	"croupier/games"
)

// noteVia remembers where the asker acts from. One player in the chat keeps the round there.
func (c Channel) noteVia(table *state.Table) {
	switch {
	case c.tx.Door == nil:
	case !c.asker.Live:
		table.Via = state.ViaChat
	case table.Via == "":
		table.Via = state.ViaPage
	}
}

// followVia does what follows from where a step was made.
func followVia(tx *state.Tx, table *state.Table, action games.Action, outcome games.Outcome) {
	// Whoever has just pressed on the page is looking at it.
	if table.Via == state.ViaPage && action.Move != games.Timeout {
		startOwn(tx, table, action.Player, table.Revision)
	}
	view := table.View()
	ended := outcome.Settled != nil || view.Phase == games.Idle
	// A table that goes on by itself stays on the page until someone acts in the chat.
	staysOnPage := table.Via == state.ViaPage && table.Busy()
	if ended && len(view.Waiting) == 0 && !staysOnPage {
		table.Via = ""
	}
}

func startOwn(tx *state.Tx, table *state.Table, player games.Player, revision int) {
	for i := range table.Clocks {
		if table.Clocks[i].Player == player {
			start(tx, &table.Clocks[i], revision, tx.Settings().DecisionTime)
		}
	}
}

// Seen starts the clock of a player whose live page has shown a revision of the table. It starts a hosted table's
// window too, unless the chat is waiting to see that.
func Seen(tx *state.Tx, table *state.Table, player games.Player, revision int) {
	startOwn(tx, table, player, revision)
	if !outbox.OnPage(tx, table, table.View().Round) {
		return
	}
	if table.Host != nil {
		start(tx, &table.Host.Window, revision, tx.Settings().BetTime)
	}
	outbox.Changed(tx, table)
}

// Address returns the channel as its platform knows it now.
func (c Channel) Address() chat.Place { return c.tx.Address(c.place) }
