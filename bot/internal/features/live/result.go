package live

import (
	"encoding/json"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/caption"
	"croupier/games"
)

// result is one result being published.
type result struct {
	outbox.Kept
	public json.RawMessage
}

func newResults(tx *state.Tx, slot tables.Slot, latest *outbox.Latest) (results []result) {
	for index, kept := range latest.Results {
		drawn := tx.Writer().Draw(kept.Scene, caption.Essentials)
		shown := Result{
			Slot: slot,
			// The results of one transaction must not share a time, which is how the page tells them apart.
			At:    latest.At + state.Instant(index),
			Scene: withoutButtons(kept.Scene),
			Lines: lines(drawn),
			Stay:  drawn.Stay,
		}
		if tx.ContestSlot(string(slot)) != nil {
			shown.Blocks = drawn.Page()
		}
		results = append(results, result{Kept: kept, public: encode(&shown)})
	}
	return results
}

func (r result) you(player games.Player) You {
	part, played := r.Parts[player]
	if !played {
		part.Seat = -1
	}
	you := You{Seat: part.Seat, Hands: part.Hands, Net: part.Net}
	if part.Seat >= 0 && part.Hands == nil {
		you.Hands = r.Scene.Seats[part.Seat].Hands
	}
	for _, action := range r.Scene.Actions {
		if action.Role != chat.ForChat && action.URL == "" {
			you.Actions = append(you.Actions, Control{Button: action})
		}
	}
	return you
}
