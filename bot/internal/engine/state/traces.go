package state

import (
	"slices"
	"strings"

	"croupier/bot/internal/output/scene"
	"croupier/games"
	"croupier/internal/markup"
)

// Trace is how a person who is being forgotten appears in records that are not their own.
type Trace struct {
	Player          games.Player
	Pseudonym, Name string
	// Blank takes the place of the name.
	Blank string
}

// In returns a finished text without the person.
func (t Trace) In(text string) string {
	if t.Name == "" {
		return text
	}
	return markup.ReplaceName(text, string(t.Player), t.Name, t.Blank)
}

// FetchAll reads every record whose key has one of the prefixes, and returns those keys.
func (tx *Tx) FetchAll(prefixes ...string) []string {
	keys, err := tx.store.Keys(tx.ctx, tx.ID, prefixes...)
	if err != nil {
		tx.fail(&StoreError{Err: err})
	}
	tx.Fetch(keys...)
	return keys
}

// eraseTraces clears a person who is at no table from every channel: its tables, its last results and what waits to
// be posted there.
func (tx *Tx) eraseTraces(trace Trace) {
	for _, key := range tx.FetchAll(TablePrefix, LatestPrefix, OutboxPrefix) {
		switch chatID, isOutbox := strings.CutPrefix(key, OutboxPrefix); {
		case isOutbox:
			tx.eraseFromOutbox(chatID, trace)
		case strings.HasPrefix(key, LatestPrefix):
			for _, result := range tx.Latest(key).Results {
				delete(result.Parts, trace.Player)
				trace.eraseFromScene(result.Scene)
			}
		default:
			tx.TableAt(key).erase(trace)
		}
	}
}

func (t *Table) erase(trace Trace) {
	delete(t.Names, trace.Player)
	t.Queue = slices.DeleteFunc(t.Queue, func(waiting Queued) bool { return waiting.Player == trace.Player })
	t.Regulars = slices.DeleteFunc(t.Regulars, func(regular string) bool { return regular == trace.Pseudonym })
	if t.Drew.Player == trace.Player {
		t.Drew = Drawn{}
	}
	if t.Owner == trace.Player {
		t.Owner = ""
	}
}

// eraseStarter leaves what a person began for the admins to stop.
func (t *Table) eraseStarter(pseudonym string) {
	if t.Starter == pseudonym {
		t.Starter = ""
	}
	if t.Host != nil && t.Host.Starter == pseudonym {
		t.Host.Starter = ""
	}
}

// eraseFromOutbox drops the answers that wait for the person. The others' results and news are still posted.
func (tx *Tx) eraseFromOutbox(chatID string, trace Trace) {
	box := tx.Outbox(chatID)
	box.Notes = slices.DeleteFunc(box.Notes, func(note Note) bool {
		if note.Asker == trace.Pseudonym && note.HasPicture {
			tx.Picture(chatID, note.Serial).PNG = nil
		}
		return note.Asker == trace.Pseudonym
	})
	for at := range box.Notes {
		note := &box.Notes[at]
		note.Text, note.Alt = trace.In(note.Text), trace.In(note.Alt)
		trace.eraseFromScene(note.Scene)
		trace.eraseFromSheet(note.Sheet)
		if note.Summary != nil {
			note.Summary.Players = slices.DeleteFunc(note.Summary.Players, func(s Summed) bool { return s.Pseudonym == trace.Pseudonym })
		}
	}
	for at := range box.Digests {
		box.Digests[at].Text = trace.In(box.Digests[at].Text)
	}
}

func (t Trace) eraseName(name *string) {
	if *name == t.Name && t.Name != "" {
		*name = t.Blank
	}
}

func (t Trace) eraseFromScene(table *scene.Table) {
	if table == nil {
		return
	}
	for _, name := range table.Names() {
		t.eraseName(name)
	}
}

func (t Trace) eraseFromSheet(sheet *scene.Sheet) {
	if sheet == nil {
		return
	}
	t.eraseName(&sheet.Owner)
	for at := range sheet.Rows {
		t.eraseName(&sheet.Rows[at].Name)
	}
}
