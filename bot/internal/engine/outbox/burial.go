package outbox

import (
	"cmp"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
)

const (
	// buriedAfter is how many later messages push a table off a phone's screen.
	buriedAfter = 5
	// buriedAfterSeen is for a platform that names only the newest message. Each one seen may hide several more.
	buriedAfterSeen = 3
)

// Scrolled notes how far a request's chat has moved on. A table that is buried will be drawn in a new message.
func Scrolled(tx *state.Tx, request *chat.Request) {
	box := Of(tx, request.Place.Chat)
	isLatest := func(s Screen) bool { return s.Message == request.Latest }
	talkFollows := request.Latest != "" && !slices.ContainsFunc(box.Screens, isLatest)
	for i := range box.Screens {
		screen := &box.Screens[i]
		if screen.Topic() != request.Place.Topic {
			continue
		}
		if talkFollows && screen.Latest != request.Latest {
			screen.Latest = request.Latest
			screen.Depth++
		}
		if isBuried(screen, request) {
			bury(screen)
		}
	}
}

func isBuried(screen *Screen, request *chat.Request) bool {
	switch {
	case request.Position == 0:
		// Whoever types is at the foot of the chat, while whoever presses can see the table.
		return screen.Depth >= buriedAfterSeen || screen.Depth > 0 && request.Event == chat.Typed
	case request.Private:
		return request.Position > screen.Position
	default:
		return request.Position-screen.Position >= buriedAfter
	}
}

// Reuse has a table's next post edit a message that was to be taken down, since a press shows that it is in view.
func Reuse(tx *state.Tx, table *tables.Table, pressed string) {
	if screen := Of(tx, table.Place.Chat).Screen(table.Key()); screen != nil && pressed != "" && screen.Buried == pressed {
		screen.Message, screen.Buried = pressed, ""
	}
}

// bury has a table's next post be a new message, which takes the old one down.
func bury(screen *Screen) {
	screen.Buried = cmp.Or(screen.Message, screen.Buried)
	screen.Message = ""
}
