package live

import (
	"sync"
	"sync/atomic"

	"croupier/bot/chat"
	"croupier/games"
)

// Feed is one open page. It implements chat.Feed.
type Feed struct {
	hub    *Hub
	viewer chat.Viewer
	// walletKey is the key of the viewer's record.
	walletKey string
	// view is the table that the viewer's private view shows, or nil. It is written only in the community's turn.
	view atomic.Pointer[slot]
	// sent is touched only in the community's turn.
	sent sent

	mu      sync.Mutex
	pending changes
	err     error
	changed func()
}

func (f *Feed) player() games.Player { return games.Player(f.viewer.User.ID) }

// offer adds to what is pending, or ends the feed if there is an error, and wakes the reader.
func (f *Feed) offer(newer changes, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.pending.add(newer)
	if err != nil {
		f.err = err
	}
	if f.changed != nil {
		f.changed()
	}
}

// OnChange implements chat.Feed.
func (f *Feed) OnChange(changed func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.changed = changed
}

// Take implements chat.Feed.
func (f *Feed) Take(to []byte) ([]byte, error) {
	f.mu.Lock()
	taken, err := f.pending, f.err
	f.pending = changes{}
	f.mu.Unlock()
	if err != nil || taken.none() {
		return to, err
	}
	return taken.appendUpdate(to, f.hub.now()), nil
}

// Close implements chat.Feed.
func (f *Feed) Close() { f.hub.remove(f) }
