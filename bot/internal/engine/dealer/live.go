package dealer

import (
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/games"
)

// noteVia remembers where the asker acts from. One player in the chat keeps the round there.
func (c Channel) noteVia(table *tables.Table) {
	if c.tx.Door == nil || table.InView() {
		return
	}
	if !c.asker.Live {
		table.Via = tables.ViaChat
	} else if table.Via == "" {
		table.Via = tables.ViaPage
	}
}

// followVia starts the clock of a player who acted on the live page, and forgets where a finished round was played.
func followVia(tx *state.Tx, table *tables.Table, made Change) {
	// Whoever has just pressed on the page is looking at it.
	if table.Via == tables.ViaPage && made.Action.Move != games.Timeout {
		startClockOf(tx, table, made.Action.Player, table.Revision)
	}
	view := table.View()
	ended := made.Outcome.Settled != nil || view.Phase == games.Idle
	// A table that goes on by itself stays on the page until someone acts in the chat.
	staysOnPage := table.Via == tables.ViaPage && table.Busy()
	if ended && len(view.Waiting) == 0 && !staysOnPage {
		table.Via = ""
	}
}

func startClockOf(tx *state.Tx, table *tables.Table, player games.Player, revision int) {
	for i := range table.Clocks {
		if table.Clocks[i].Player == player {
			startDecision(tx, &table.Clocks[i], revision)
		}
	}
}

// Seen starts the clock of a player whose live page has shown a revision of the table. It starts a hosted table's
// window too, unless the chat is waiting to see that.
func Seen(tx *state.Tx, table *tables.Table, player games.Player, revision int) {
	startClockOf(tx, table, player, revision)
	if !outbox.OnPage(tx, table, table.View().Round) {
		return
	}
	startWindow(tx, table, revision)
	outbox.Changed(tx, table)
}
