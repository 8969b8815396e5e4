package live

import (
	"encoding/json"
	"sync"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/tables"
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

// pending is what has yet to be taken. It holds no more than one change to each thing.
type pending struct {
	words   json.RawMessage
	wallet  *Wallet
	tables  map[tables.Slot]Shown
	results map[tables.Slot][]Shown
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
	p.words = nil
	p.wallet = nil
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
