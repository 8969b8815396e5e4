// Package live keeps open pages up to date with their channels' tables, and each with its viewer's private view. It knows
// no game, and nothing of HTTP.
//
// A commit in this process is published from its own transaction, whose records are already decoded. One in another
// process is heard of through the store, and read afresh. Both happen in the community's turn, so a page never
// goes back to an older table.
package live

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
)

// Options are what a Hub works with.
type Options struct {
	Schema *state.Schema
	Now    func() time.Time
	// Read calls its function on a community as it stands.
	Read func(context.Context, state.Scope, func(*state.Tx)) error
	// Start runs work in the background.
	Start func(func())
}

// Hub is the pages that are open in this process.
type Hub struct {
	options Options
	games   []game.ID
	slots   []tables.Slot

	mu          sync.Mutex
	communities map[string]*audience
}

// audience is one community's feeds.
type audience struct {
	// channels is replaced and never changed, so it can be read unlocked.
	channels []channel
	// reading says that the community is being read afresh, and stale that it must be again.
	reading, stale bool
}

// NewHub returns a hub with no pages.
func NewHub(options Options) *Hub {
	hub := &Hub{options: options, games: options.Schema.Games.IDs(), communities: map[string]*audience{}}
	for _, id := range hub.games {
		hub.slots = append(hub.slots, tables.Slot(id))
	}
	for _, contest := range options.Schema.Contests {
		if !contest.Personal {
			hub.slots = append(hub.slots, tables.Slot(contest.Name))
		}
	}
	return hub
}

func (h *Hub) now() state.Instant { return state.At(h.options.Now()) }

// Watch opens a feed. The viewer's place must be the one that the records know.
func (h *Hub) Watch(ctx context.Context, viewer chat.Viewer) (chat.Feed, error) {
	feed := &Feed{hub: h, viewer: viewer}
	feed.walletKey = bank.PlayerKey(feed.player())
	first := h.add(feed)
	first.feeds = []*Feed{feed}
	if err := h.read(ctx, viewer.Place.Community, []channel{first}); err != nil {
		feed.Close()
		return nil, err
	}
	return feed, nil
}

// add returns the channel that the feed has joined.
func (h *Hub) add(feed *Feed) channel {
	h.mu.Lock()
	defer h.mu.Unlock()
	place := feed.viewer.Place
	watching := h.communities[place.Community]
	if watching == nil {
		watching = &audience{}
		h.communities[place.Community] = watching
	}
	channels := slices.Clone(watching.channels)
	at := slices.IndexFunc(channels, func(c channel) bool { return c.place == place })
	if at < 0 {
		at = len(channels)
		channels = append(channels, newChannel(place, h.slots))
	}
	channels[at].feeds = append(slices.Clip(channels[at].feeds), feed)
	watching.channels = channels
	return channels[at]
}

func (h *Hub) remove(feed *Feed) {
	h.mu.Lock()
	defer h.mu.Unlock()
	place := feed.viewer.Place
	watching := h.communities[place.Community]
	if watching == nil {
		return
	}
	var channels []channel
	for _, c := range watching.channels {
		if c.place == place {
			c.feeds = slices.DeleteFunc(slices.Clone(c.feeds), func(other *Feed) bool { return other == feed })
		}
		if len(c.feeds) > 0 {
			channels = append(channels, c)
		}
	}
	watching.channels = channels
	if len(channels) == 0 {
		delete(h.communities, place.Community)
	}
}

func (h *Hub) channelsOf(community string) []channel {
	h.mu.Lock()
	defer h.mu.Unlock()
	if watching := h.communities[community]; watching != nil {
		return watching.channels
	}
	return nil
}

// Committed publishes what a transaction in this process has changed.
func (h *Hub) Committed(tx *state.Tx) {
	publish(tx, h.channelsOf(tx.ID), tx.Wrote)
	if tx.Failed() {
		h.Refresh(tx.ID)
	}
}

func (h *Hub) read(ctx context.Context, community string, channels []channel) error {
	scope := state.Scope{Community: community}
	for _, c := range channels {
		scope.Keys = append(scope.Keys, c.keys()...)
	}
	return h.options.Read(ctx, scope, func(tx *state.Tx) { publish(tx, channels, tx.HasRead) })
}

// Refresh has a community read afresh, if anyone is watching it. Requests merge until it is.
func (h *Hub) Refresh(community string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	watching := h.communities[community]
	if watching == nil {
		return
	}
	watching.stale = true
	if !watching.reading {
		watching.reading = true
		h.options.Start(func() { h.catchUp(community, watching) })
	}
}

// catchUp reads a community until it is not stale. If it cannot be read its feeds are ended, and their pages say so
// and try again.
func (h *Hub) catchUp(community string, watching *audience) {
	for h.takeStale(watching) {
		channels := h.channelsOf(community)
		if err := h.read(context.Background(), community, channels); err != nil {
			for _, c := range channels {
				for _, feed := range c.feeds {
					feed.offer(changes{}, err)
				}
			}
		}
	}
}

// takeStale reports whether a community must be read again, and if not marks the reading as over.
func (h *Hub) takeStale(watching *audience) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	watching.reading = watching.stale
	watching.stale = false
	return watching.reading
}

// Watched returns the communities that have a page open.
func (h *Hub) Watched() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Keys(h.communities))
}
