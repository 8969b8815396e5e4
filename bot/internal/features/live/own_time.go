package live

import (
	"slices"

	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/caption"
)

// borrowed is the records besides its own that an idle contest's tab is drawn from.
type borrowed struct {
	keys []string
	// fingerprint changes when any of them does.
	fingerprint uint64
}

// ownTimeAt returns the contest that a table's tab shows while the table is idle, or nil.
func ownTimeAt(tx *state.Tx, at *slot, table *tables.Table) (OwnTime, borrowed) {
	organised, isOrganised := table.Contest.(Organised)
	if !isOrganised || tx.ContestSlot(string(at.name)).Planned {
		return nil, borrowed{}
	}
	open, keys := organised.OwnTime(tx, at.place)
	// A busy table shows only a link to it, which its own next change brings up to date.
	if table.Busy() {
		return open, borrowed{}
	}
	from := borrowed{keys: keys}
	for _, key := range keys {
		from.fingerprint += tx.Fingerprint(key)
	}
	return open, from
}

// hasEndedSince reports whether a slot has final standings from after an instant. Those keep the tab.
func hasEndedSince(tx *state.Tx, at *slot, since state.Instant) bool {
	latest := outbox.LatestAt(tx, at.latestKey)
	isFinal := func(kept outbox.Kept) bool { return draw(tx, kept.Scene.In(tx.Lang())).Stay == caption.Lasting }
	return latest.At > since && slices.ContainsFunc(latest.Results, isFinal)
}

// noteBorrowed has a tab sent again if a record that it borrows from has changed.
func (p *publication) noteBorrowed(last *sentTable, from *source) {
	// Another process's commit does not say what it wrote, and has every table read afresh.
	readAfresh := last.borrowed.keys != nil && p.mayHaveChanged(from.tableKey)
	if !readAfresh && !slices.ContainsFunc(last.borrowed.keys, p.mayHaveChanged) {
		return
	}
	_, now := ownTimeAt(p.tx, from.slot, tables.Open(p.tx, from.place, from.name))
	if now.fingerprint != last.borrowed.fingerprint {
		from.table = p.tx.Fingerprint(from.tableKey)
		*last = sentTable{}
	}
}
