package outbox

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
)

const (
	// backlogPosts take half a minute at the slowest platform's pace.
	backlogPosts = 10
	// backlogResults bounds the results of one place, several of which may share a post.
	backlogResults = 20
)

// Backlogged reports whether a new round in a place would wait too long to be shown.
func Backlogged(tx *state.Tx, place chat.Place) bool {
	box := Of(tx, place.Chat)
	results := 0
	// A table's results can share a post. What has been set aside holds nothing up.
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
func HoldsResult(tx *state.Tx, table *tables.Table) bool {
	return slices.ContainsFunc(Of(tx, table.Place.Chat).Notes, func(n Note) bool { return n.Table == table.Key() })
}
