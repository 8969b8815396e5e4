package tables

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
)

const soloPrefix = "solo/"

// Solo is one player's run of rounds alone in a channel, at any of its tables. It is blank if there is none.
type Solo struct {
	state.Untimed
	// Player is their pseudonym.
	Player string `json:"player,omitempty"`
	// Until is set from the second round on. It is the end of the day after the latest.
	Until state.Instant `json:"until,omitempty"`
}

func soloKey(place chat.Place) string { return soloPrefix + place.Channel() }

// SoloIn returns a channel's run of rounds alone.
func SoloIn(tx *state.Tx, place chat.Place) *Solo { return state.Open[Solo](tx, soloKey(place)) }
