package outbox

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/state"
)

const (
	// backlogPosts take half a minute at the slowest platform's pace.
	backlogPosts = 10
	// backlogResults bounds the results of one place, several of which may share a post.
	backlogResults = 20
)

// Backlogged reports whether a new round in a place would wait too long to be shown.
func Backlogged(tx *state.Tx, place chat.Place) bool {
	box := tx.Outbox(place.Chat)
	results := 0
	waitingTables := map[string]bool{}
	for _, note := range notesWhere(box, isResult) {
		if note.Topic == place.Topic {
			results++
		}
		if note.Retry.At == 0 {
			waitingTables[note.Table] = true
		}
	}
	posts := len(waitingTables)
	for _, screen := range box.Screens {
		if screen.Redraw > 0 && screen.Retry.At == 0 {
			posts++
		}
	}
	return posts >= backlogPosts || results >= backlogResults
}

// HoldsResult reports whether a table has a result that its chat has yet to see.
func HoldsResult(tx *state.Tx, table *state.Table) bool {
	return slices.ContainsFunc(tx.Outbox(table.Place.Chat).Notes, func(n state.Note) bool { return n.Table == table.Key() })
}

// Closed reports whether the latest post to a place found it closed.
func Closed(tx *state.Tx, place chat.Place) bool {
	for topic, retry := range tx.Outbox(place.Chat).Waiting {
		if topic == place.Topic && retry.Closed {
			return true
		}
	}
	return false
}

// Nudge has a place that was closed or barred tried again at once.
func Nudge(tx *state.Tx, place chat.Place) {
	box := tx.Outbox(place.Chat)
	box.Parked = false
	for topic, retry := range box.Waiting {
		if topic == place.Topic && retry.Closed {
			retry.At = 0
		}
	}
}

// Reopen is Nudge for a place that is known to take posts again.
func Reopen(tx *state.Tx, place chat.Place) {
	box := tx.Outbox(place.Chat)
	box.Parked = false
	for topic, retry := range box.Waiting {
		if topic == place.Topic && retry.Closed {
			*retry = state.Retry{}
		}
	}
}

// Queued reports whether a table's redraw is only waiting its turn, and Failing whether it is being tried again.
func Queued(tx *state.Tx, table *state.Table) (queued, failing bool) {
	box := tx.Outbox(table.Place.Chat)
	at := slices.IndexFunc(box.Screens, func(s state.Screen) bool { return s.Table == table.Key() && s.Redraw > 0 })
	if at < 0 || box.Barred || box.Screens[at].Retry.Closed {
		return false, false
	}
	failing = box.Screens[at].Retry.Failures > 0
	return !failing, failing
}
