package live

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/scene"
)

// A feed's last tab is its viewer's alone. It shows the table that their private view showed last, on the page or in a chat.

// ViewTab is the slot of that tab, whichever table is in it.
const ViewTab tables.Slot = "view"

// noView is sent while there is no such table, since a page that has connected again may still be showing one.
// No record has its fingerprint, as theirs are odd.
var noView = sentTable{
	fingerprint: 2,
	part:        &part{You: You{Slot: ViewTab, Seat: -1}},
	unsent:      &board{public: encode(&Board{Slot: ViewTab, Hidden: true, Scene: &scene.Table{}})},
}

// tab returns the slot that the page knows a table by. In a private view it also returns what tells it from the others there.
func (s *slot) tab() (tab tables.Slot, view string) {
	if tables.IsView(s.place) {
		return ViewTab, s.place.Topic + "/" + string(s.name)
	}
	return s.name, ""
}

// bind has a button act on the slot's private view, if it is in one.
func (s *slot) bind(button chat.Button) chat.Button {
	if !tables.IsView(s.place) {
		return button
	}
	return parse.Rebind(button, func(pressed *parse.Button) { pressed.View = s.place.Topic })
}

// followView points a feed at the table that its viewer's record names. One in another's view is never followed.
func (p *publication) followView(d *delivery, key string) {
	followed := d.feed.view.Load()
	if followed == nil && key == "" || followed != nil && followed.tableKey == key {
		return
	}
	var next *slot
	place, name := tables.ParseKey(key)
	if place == tables.ViewOf(d.feed.player(), place.Topic) && tables.Fits(p.tx.Schema, place.Topic, name) {
		next = new(newSlot(place, name))
	}
	d.feed.view.Store(next)
	d.sent.slots[len(p.slots)] = sentSlot{}
}

// noteView is addResults and noteTable for a feed's private view.
func (p *publication) noteView(d *delivery) {
	view, at := d.feed.view.Load(), len(p.slots)
	last := &d.sent.slots[at]
	if last.table.fingerprint != 0 && (view == nil || !p.mayHaveChanged(view.tableKey)) {
		return
	}
	if p.fetchView(view) {
		from := newSource(p.tx, view)
		p.addResults(d, at, &from)
		p.noteTable(d, at, &from)
	} else if last.table.fingerprint != noView.fingerprint {
		*last = sentSlot{table: noView}
	}
}

// fetchView reads a view's records, and reports whether it has a table to show.
func (p *publication) fetchView(view *slot) bool {
	if view == nil {
		return false
	}
	p.tx.Fetch(view.tableKey, view.latestKey)
	// A solo table is not stored until it is played at, but a run that is not stored is gone.
	return view.place.Topic == tables.Solo || p.tx.Has(view.tableKey)
}
