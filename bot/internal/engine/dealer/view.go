package dealer

import (
	"time"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/games"
)

// leftFor is how long a hand in a private view waits for its player.
const leftFor = 24 * time.Hour

// Kinds are the tables in private views. Their timers need no platform, since nobody else is waiting.
var Kinds = []state.Kind{{Prefix: tables.OwnPrefix, New: state.New[tables.Table], Watched: true, Expire: expireOwn}}

// expireOwn makes every passive choice that is left in a hand, so that its chips are not held for good.
func expireOwn(tx *state.Tx, key string) {
	table := tables.At(tx, key)
	if !table.Closes.DueBy(tx.Now) {
		return
	}
	if table.Contest != nil {
		tx.Fail(directorOf(table).Close(tx, table))
		return
	}
	for table.View().Awaits(table.Owner) && !tx.Failed() {
		_, err := Step(tx, table, games.Action{Player: table.Owner, Move: games.Timeout})
		tx.Fail(err)
	}
}

func (c Channel) noteViewed(table *tables.Table) {
	if table.InView() {
		c.asker.Viewed(table)
	}
}
