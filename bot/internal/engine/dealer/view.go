package dealer

import (
	"time"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/outbox"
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
	stand(tx, table)
}

func stand(tx *state.Tx, table *tables.Table) {
	for table.View().Awaits(table.Owner) && !tx.Failed() {
		_, err := Step(tx, table, games.Action{Player: table.Owner, Move: games.Timeout})
		tx.Fail(err)
	}
}

// SoloHands returns the tables of a player's own that are waiting for them.
func SoloHands(tx *state.Tx, player games.Player) []*tables.Table {
	return At(tx, tables.ViewOf(player, tables.Solo), Asker{}).Where(func(view games.View) bool { return view.Awaits(player) })
}

// AtSharedTable reports whether a player has chips or a seat where others may be playing.
func AtSharedTable(tx *state.Tx, player games.Player) bool {
	return bank.In(tx).Of(player).Tables > len(SoloHands(tx, player))
}

// Hooks end a person's solo hands and then remove their tables, when they are forgotten.
var Hooks = []state.Hook{state.On(func(tx *state.Tx, person bank.Forgetting) {
	for _, table := range SoloHands(tx, person.Player) {
		stand(tx, table)
		tx.Delete(outbox.LatestPrefix + table.Key())
	}
	for _, id := range tx.Games.IDs() {
		tables.Remove(tx, tables.Key(tables.ViewOf(person.Player, tables.Solo), tables.Slot(id)))
	}
})}

func (c Channel) noteViewed(table *tables.Table) {
	if table.InView() {
		c.asker.Viewed(table)
	}
}
