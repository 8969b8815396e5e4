package state

import (
	"slices"

	"croupier/bot/chat"
)

// The records here belong to the processes. Each is kept in a community of its own.
const (
	LeaseKey = "lease"
	ShelfKey = "shelf"
)

// Lease is a claim by one process.
type Lease struct {
	untimed
	Holder string  `json:"holder"`
	Until  Instant `json:"until"`
	// Since is set on the lease of a line: it is when the line last began to deliver without a break.
	Since Instant `json:"since,omitempty"`
}

// Lease returns the lease that this community stands for.
func (tx *Tx) Lease() *Lease {
	lease, _ := open[Lease](tx, LeaseKey, nil)
	return lease
}

// shelf lists the keys of its items, oldest first. Each item is a record, so that a change writes only itself.
type shelf struct {
	untimed
	Keys []string `json:"keys,omitempty"`
}

type shelved struct {
	untimed
	Data []byte `json:"data,omitempty"`
}

func itemKey(key string) string { return "item/" + key }

func (tx *Tx) fetchItems(keys []string) {
	stored := make([]string, len(keys))
	for i, key := range keys {
		stored[i] = itemKey(key)
	}
	tx.Fetch(stored...)
}

func (tx *Tx) item(key string) *shelved {
	item, _ := open[shelved](tx, itemKey(key), nil)
	return item
}

// Shelve changes the shelf that this community stands for.
func (tx *Tx) Shelve(add []chat.Item, remove []string) {
	index, _ := open[shelf](tx, ShelfKey, nil)
	touched := slices.Clone(remove)
	for _, item := range add {
		touched = append(touched, item.Key)
	}
	tx.fetchItems(touched)
	for _, item := range add {
		tx.item(item.Key).Data = item.Data
		if !slices.Contains(index.Keys, item.Key) {
			index.Keys = append(index.Keys, item.Key)
		}
	}
	for _, key := range remove {
		tx.item(key).Data = nil
	}
	index.Keys = slices.DeleteFunc(index.Keys, func(key string) bool { return slices.Contains(remove, key) })
}

// Shelved returns the items of the shelf that this community stands for.
func (tx *Tx) Shelved() []chat.Item {
	index, _ := open[shelf](tx, ShelfKey, nil)
	tx.fetchItems(index.Keys)
	var items []chat.Item
	for _, key := range index.Keys {
		items = append(items, chat.Item{Key: key, Data: tx.item(key).Data})
	}
	return items
}
