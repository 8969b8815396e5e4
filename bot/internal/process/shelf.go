package process

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
)

// ShelfKey is the key of a shelf. Like a lease, each is kept in a community of its own.
const ShelfKey = "shelf"

// shelf lists the keys of its items, oldest first. Each item is a record, so that a change writes only itself.
type shelf struct {
	state.Untimed
	Keys []string `json:"keys,omitempty"`
}

type shelved struct {
	state.Untimed
	Data []byte `json:"data,omitempty"`
}

func itemKey(key string) string { return "item/" + key }

func fetchItems(tx *state.Tx, keys []string) {
	stored := make([]string, len(keys))
	for i, key := range keys {
		stored[i] = itemKey(key)
	}
	tx.Fetch(stored...)
}

func itemAt(tx *state.Tx, key string) *shelved {
	return state.Open[shelved](tx, itemKey(key))
}

// Spool changes the shelf that this community stands for.
func Spool(tx *state.Tx, add []chat.Item, remove []string) {
	index := state.Open[shelf](tx, ShelfKey)
	touched := slices.Clone(remove)
	for _, item := range add {
		touched = append(touched, item.Key)
	}
	fetchItems(tx, touched)
	for _, item := range add {
		itemAt(tx, item.Key).Data = item.Data
		if !slices.Contains(index.Keys, item.Key) {
			index.Keys = append(index.Keys, item.Key)
		}
	}
	for _, key := range remove {
		itemAt(tx, key).Data = nil
	}
	index.Keys = slices.DeleteFunc(index.Keys, func(key string) bool { return slices.Contains(remove, key) })
}

// Spooled returns the items of the shelf that this community stands for.
func Spooled(tx *state.Tx) []chat.Item {
	index := state.Open[shelf](tx, ShelfKey)
	fetchItems(tx, index.Keys)
	var items []chat.Item
	for _, key := range index.Keys {
		items = append(items, chat.Item{Key: key, Data: itemAt(tx, key).Data})
	}
	return items
}
