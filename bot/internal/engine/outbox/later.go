package outbox

import (
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
)

// AnnounceAfter is Announce for a message that waits a while, and lets the chat's other posts go first meanwhile.
func AnnounceAfter(tx *state.Tx, place chat.Place, draft Draft, delay time.Duration) {
	Announce(tx, place, draft)
	if notes := Of(tx, place.Chat).Notes; delay > 0 {
		notes[len(notes)-1].Retry.At = tx.Now.Add(delay)
	}
}
