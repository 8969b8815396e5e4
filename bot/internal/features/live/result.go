package live

import (
	"encoding/json"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

// result is one result being published in one language.
type result struct {
	outbox.Kept
	slot   *slot
	lang   *text.Language
	public json.RawMessage
}

func newResults(tx *state.Tx, lang *text.Language, at *slot, latest *outbox.Latest) (results []result) {
	for index, kept := range latest.Results {
		kept.Scene = kept.Scene.In(lang)
		drawn := draw(tx, kept.Scene)
		shown := Result{
			// The results of one transaction must not share a time, which is how the page tells them apart.
			At:    latest.At + state.Instant(index),
			Scene: forPage(lang, kept.Scene),
			Deck:  kept.Scene.Deck(),
			Lines: lines(drawn),
			Stay:  drawn.Stay,
		}
		shown.Slot, shown.View = at.tab()
		if tx.ContestSlot(string(at.name)) != nil {
			shown.Blocks = drawn.Page()
		}
		results = append(results, result{Kept: kept, slot: at, lang: lang, public: encode(&shown)})
	}
	return results
}

func (r result) you(player games.Player) You {
	part, played := r.Parts[player]
	if !played {
		part.Seat = -1
	}
	you := You{Seat: part.Seat, Hands: scene.HandsIn(r.lang, part.Hands), Net: part.Net}
	if part.Seat >= 0 && part.Hands == nil {
		you.Hands = r.Scene.Seats[part.Seat].Hands
	}
	for _, action := range r.Scene.Actions {
		if action.Role != chat.ForChat && action.URL == "" {
			you.Actions = append(you.Actions, Control{Button: r.slot.bind(action)})
		}
	}
	return you
}
