package tables

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

const lonePrefix = "lone/"

// Lone is one player's run of rounds alone in a channel, at any of its tables. It is blank if there is none.
type Lone struct {
	state.Untimed
	// Player is their pseudonym.
	Player string `json:"player,omitempty"`
	// Until is set from the second round on. It is the end of the day after the latest.
	Until state.Instant `json:"until,omitempty"`
}

func loneKey(place chat.Place) string { return lonePrefix + place.Channel() }

// LoneIn returns a channel's run of rounds alone.
func LoneIn(tx *state.Tx, place chat.Place) *Lone { return state.Open[Lone](tx, loneKey(place)) }

// LonePlayer returns the pseudonym of whoever had the last two rounds of the table's channel to themselves, the latest
// of them today or yesterday, if nobody has tried to join them since. A table that keeps its own time has none.
func (t *Table) LonePlayer(tx *state.Tx) string {
	if t.Contest != nil || t.DealsItself() || !tx.Settings().EarlyClose {
		return ""
	}
	if lone := LoneIn(tx, t.Place); tx.Now < lone.Until {
		return lone.Player
	}
	return ""
}

// DealsAtOnceTo reports whether a player's bet will be dealt with no time left for another.
func (t *Table) DealsAtOnceTo(tx *state.Tx, player games.Player) bool {
	lone := t.LonePlayer(tx)
	return t.Private || lone != "" && lone == bank.In(tx).Pseudonym(player)
}
