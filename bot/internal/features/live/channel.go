package live

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/tables"
)

// channel is the feeds that show one place. Its lists are replaced and never changed, so a copy can be read unlocked.
type channel struct {
	place chat.Place
	slots []slot
	feeds []*Feed
}

// slot is where a table is, with the keys that every commit would otherwise have to build.
type slot struct {
	place               chat.Place
	name                tables.Slot
	tableKey, latestKey string
}

func newSlot(place chat.Place, name tables.Slot) slot {
	key := tables.Key(place, name)
	return slot{place: place, name: name, tableKey: key, latestKey: outbox.LatestPrefix + key}
}

func newChannel(place chat.Place, names []tables.Slot) channel {
	c := channel{place: place, slots: make([]slot, len(names))}
	for at, name := range names {
		c.slots[at] = newSlot(place, name)
	}
	return c
}

// keys returns the records that the channel's feeds show.
func (c channel) keys() (keys []string) {
	for _, slot := range c.slots {
		keys = append(keys, slot.tableKey, slot.latestKey)
	}
	for _, feed := range c.feeds {
		keys = append(keys, feed.walletKey)
		if view := feed.view.Load(); view != nil {
			keys = append(keys, view.tableKey, view.latestKey)
		}
	}
	return keys
}
