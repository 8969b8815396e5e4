package outbox

import (
	"iter"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
)

// closedIn yields the Retry of each post that waits for a topic which was found closed.
func closedIn(box *Outbox, topic string) iter.Seq[*Retry] {
	return func(yield func(*Retry) bool) {
		for waitsFor, retry := range box.Waiting {
			if waitsFor == topic && retry.Closed && !yield(retry) {
				return
			}
		}
	}
}

// Closed reports whether the latest post to a place found it closed.
func Closed(tx *state.Tx, place chat.Place) bool {
	for range closedIn(Of(tx, place.Chat), place.Topic) {
		return true
	}
	return false
}

// Nudge has a place that was closed or barred tried again at once. It counts as closed until a post gets through.
func Nudge(tx *state.Tx, place chat.Place) {
	box := Of(tx, place.Chat)
	box.Parked = false
	for retry := range closedIn(box, place.Topic) {
		retry.At = 0
	}
}

// Reopen is Nudge for a place that is known to take posts again.
func Reopen(tx *state.Tx, place chat.Place) {
	box := Of(tx, place.Chat)
	box.Parked = false
	for retry := range closedIn(box, place.Topic) {
		*retry = Retry{}
	}
}
