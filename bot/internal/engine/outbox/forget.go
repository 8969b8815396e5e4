package outbox

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// Hooks take a person's name out of all that waits to be shown.
var Hooks = []state.Hook{state.On(forget)}

func forget(tx *state.Tx, person bank.Forgetting) {
	gone := trace{Forgetting: person, blank: tx.Lang().Say("log.forgotten")}
	for _, key := range person.MayBeIn(Prefix) {
		gone.eraseFromChat(tx, strings.TrimPrefix(key, Prefix))
	}
	for _, key := range person.MayBeIn(LatestPrefix) {
		if place, _ := tables.ParseKey(strings.TrimPrefix(key, LatestPrefix)); place == tables.ViewOf(person.Player, place.Topic) {
			tx.Delete(key)
		}
		for _, result := range LatestAt(tx, key).Results {
			delete(result.Parts, person.Player)
			gone.eraseFromScene(result.Scene)
		}
	}
}

// trace is a person who is being forgotten, and the words that take the place of their name.
type trace struct {
	bank.Forgetting
	blank string
}

// eraseFromChat drops the answers that wait for the person. The others' results and news are still posted.
func (t trace) eraseFromChat(tx *state.Tx, chatID string) {
	remove(tx, chatID, func(note Note) bool { return note.Asker == t.Pseudonym })
	box := Of(tx, chatID)
	for at := range box.Notes {
		note := &box.Notes[at]
		note.Text, note.Alt = t.without(note.Text), t.without(note.Alt)
		for row := range note.Buttons {
			note.Buttons[row] = slices.DeleteFunc(note.Buttons[row], t.isOn)
		}
		note.Buttons = slices.DeleteFunc(note.Buttons, func(row []chat.Button) bool { return len(row) == 0 })
		if note.Scene != nil {
			t.eraseFromScene(note.Scene)
		}
		if note.Illustration != nil {
			t.eraseNames(note.Illustration.Names())
		}
		if note.Summary != nil {
			note.Summary.Players = slices.DeleteFunc(note.Summary.Players, func(s Summed) bool { return s.Pseudonym == t.Pseudonym })
		}
	}
	for at := range box.Digests {
		box.Digests[at].Text = t.without(box.Digests[at].Text)
	}
}

func (t trace) eraseFromScene(shown *scene.Table) {
	for at, note := range shown.Notes {
		shown.Notes[at] = text.EditVerbatim(note, t.without)
	}
	shown.EraseLook(t.Name)
	t.eraseNames(shown.Names())
}

// isOn reports whether a button is about the person.
func (t trace) isOn(button chat.Button) bool {
	return strings.Contains(button.Data, t.Pseudonym) || t.Name != "" && strings.HasSuffix(button.Label, " "+t.Name)
}

// without returns a finished text without the person.
func (t trace) without(said string) string {
	if t.Name == "" {
		return said
	}
	return markup.ReplaceName(said, string(t.Player), t.Name, t.blank)
}

func (t trace) eraseNames(names []*string) {
	for _, name := range names {
		if *name == t.Name && t.Name != "" {
			*name = t.blank
		}
	}
}
