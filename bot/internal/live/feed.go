package live

import (
	"encoding/json"
	"sync"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/game"
	"croupier/bot/internal/state"
	"croupier/games"
)

// Feed is one open page. It implements chat.Feed.
type Feed struct {
	hub     *Hub
	viewer  chat.Viewer
	changed chan struct{}
	// sent is touched only in the community's turn.
	sent sent

	mu      sync.Mutex
	pending pending
	err     error
}

// sent has the fingerprints of the records that a feed has been given, and what it needs to remember of them.
type sent struct {
	settings, wallet uint64
	// tables and results are in the order of the slots.
	tables   []sentTable
	results  []uint64
	language string
	last     map[game.ID][]games.Wager
}

// sentTable is a table as a feed was last given it.
type sentTable struct {
	fingerprint uint64
	face        face
	clock       state.Clock
	// ends is when the page takes its player's clock to run out.
	ends state.Instant
}

// clockSlack is how much earlier than the server's a page's clock may run out.
const clockSlack = time.Second

// foresaw reports whether a clock that has just started is the one that the page is showing already. It usually is,
// since the page itself started it.
func (t sentTable) foresaw(clock state.Clock) bool {
	return clock.Unshown == 0 && t.ends <= clock.Deadline && clock.Deadline <= t.ends.Add(clockSlack)
}

// face changes whenever something that everyone sees of a table does.
type face struct {
	revision int
	// closes is the deadline that the table shows to everyone.
	closes state.Instant
}

func faceOf(table *state.Table) face {
	shown := face{revision: table.Revision, closes: table.Closes}
	switch {
	case table.Tournament != nil:
		shown.closes = table.Due()
	case table.Host != nil:
		shown.closes = table.Host.Window.Deadline
	}
	return shown
}

// pending is what has yet to be taken. It holds no more than one change to each thing.
type pending struct {
	words   json.RawMessage
	wallet  *Wallet
	tables  map[state.Slot]Shown
	results map[state.Slot][]Shown
}

func (f *Feed) player() games.Player { return games.Player(f.viewer.User.ID) }

// offer changes what is pending, and wakes the reader.
func (f *Feed) offer(change func(*pending)) {
	f.mu.Lock()
	change(&f.pending)
	f.mu.Unlock()
	select {
	case f.changed <- struct{}{}:
	default:
	}
}

func (f *Feed) end(err error) { f.offer(func(*pending) { f.err = err }) }

// Changed implements chat.Feed.
func (f *Feed) Changed() <-chan struct{} { return f.changed }

// Take implements chat.Feed.
func (f *Feed) Take(to []byte) ([]byte, error) {
	f.mu.Lock()
	p, err := &f.pending, f.err
	update := Update{Now: f.hub.now(), Words: p.words, Wallet: p.wallet}
	for _, slot := range f.hub.slots {
		update.Results = append(update.Results, p.results[slot]...)
		if table, changed := p.tables[slot]; changed {
			update.Tables = append(update.Tables, table)
		}
	}
	p.words, p.wallet = nil, nil
	clear(p.tables)
	clear(p.results)
	f.mu.Unlock()
	if err != nil {
		return to, err
	}
	return update.appendTo(to)
}

// Close implements chat.Feed.
func (f *Feed) Close() { f.hub.remove(f) }
