package tables

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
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
