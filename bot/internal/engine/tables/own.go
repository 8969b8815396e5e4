package tables

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

// A private view is a place of one person's own among a community's records. It has tables as a channel does, but no
// chat: each is shown in the answer to its owner's command.

const (
	// OwnPrefix starts the key of a Table in a private view. The view's name, its owner and the slot follow.
	OwnPrefix = "own/"
	// Solo names the view that has a person's ordinary tables. Any other has one contest.
	Solo = "s"
	// ownMark starts the chat of a private view, and no platform's.
	ownMark = "@"
)

// ViewOf returns the place that is one of a player's private views.
func ViewOf(player games.Player, view string) chat.Place {
	return chat.Place{Chat: ownMark + string(player), Topic: view}
}

// IsView reports whether a place is a private view.
func IsView(place chat.Place) bool { return strings.HasPrefix(place.Chat, ownMark) }

// Ordinary returns where a place's ordinary tables are. All of a person's views share theirs.
func Ordinary(place chat.Place) chat.Place {
	if IsView(place) {
		place.Topic = Solo
	}
	return place
}

// Fits reports whether a private view has a slot, or with no view whether a channel does.
func Fits(schema *state.Schema, view string, slot Slot) bool {
	if contest := schema.ContestSlot(string(slot)); contest != nil {
		return contest.Personal && view != "" && view != Solo || !contest.Personal && view == ""
	}
	return schema.HasSlot(string(slot)) && (view == "" || view == Solo)
}

// InView reports whether the table is in a private view.
func (t *Table) InView() bool { return IsView(t.Place) }

// Turn is what ties a button to the table. In a private view that is its every change, so that no move can be made
// twice, or on cards that its player has not been shown.
func (t *Table) Turn() int {
	if t.InView() {
		return t.Revision
	}
	return t.View().Round
}

// claim makes a table in a private view its owner's.
func (t *Table) claim() {
	if t.InView() {
		t.Private, t.Owner = true, games.Player(strings.TrimPrefix(t.Place.Chat, ownMark))
	}
}

func ownKey(place chat.Place, slot Slot) string {
	return OwnPrefix + place.Topic + "/" + strings.TrimPrefix(place.Chat, ownMark) + "/" + string(slot)
}

func parseOwnKey(key string) (chat.Place, Slot) {
	view, rest, _ := strings.Cut(strings.TrimPrefix(key, OwnPrefix), "/")
	owner, slot, _ := strings.Cut(rest, "/")
	return ViewOf(games.Player(owner), view), Slot(slot)
}

// Remove deletes a table that holds no chips.
func Remove(tx *state.Tx, key string) {
	At(tx, key)
	tx.Delete(key)
}
