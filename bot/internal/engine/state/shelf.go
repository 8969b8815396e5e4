package state

import (
	"slices"

	"croupier/bot/chat"
)

// ShelfKey is the key of a shelf. Like a lease, each is kept in a community of its own.
const ShelfKey = "shelf"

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
	return open[shelved](tx, itemKey(key))
}

// Shelve changes the shelf that this community stands for.
func (tx *Tx) Shelve(add []chat.Item, remove []string) {
	index := open[shelf](tx, ShelfKey)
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
	index := open[shelf](tx, ShelfKey)
	tx.fetchItems(index.Keys)
	var items []chat.Item
	for _, key := range index.Keys {
		items = append(items, chat.Item{Key: key, Data: tx.item(key).Data})
	}
	return items
}
