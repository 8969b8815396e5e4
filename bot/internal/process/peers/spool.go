package peers

import (
	"context"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
)

// A spool is stored under its first name.
const (
	spoolKey   = "shelf"
	itemPrefix = "item/"
)

// spool lists the keys of its items, oldest first. Each item is a record, so that a change writes only itself.
type spool struct {
	state.Untimed
	Keys []string `json:"keys,omitempty"`
}

type item struct {
	state.Untimed
	Data []byte `json:"data,omitempty"`
}

func fetchItems(tx *state.Tx, keys []string) {
	stored := make([]string, len(keys))
	for i, key := range keys {
		stored[i] = itemPrefix + key
	}
	tx.Fetch(stored...)
}

func itemAt(tx *state.Tx, key string) *item { return state.Open[item](tx, itemPrefix+key) }

// Spool implements chat.Peers.
func (r Records) Spool(ctx context.Context, name string, add []chat.Item, remove []string) error {
	return r.change(ctx, spoolKey+"-"+name, spoolKey, func(tx *state.Tx) {
		index := state.Open[spool](tx, spoolKey)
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
	})
}

// Spooled implements chat.Peers.
func (r Records) Spooled(ctx context.Context, name string) (items []chat.Item, err error) {
	err = r.change(ctx, spoolKey+"-"+name, spoolKey, func(tx *state.Tx) {
		keys := state.Open[spool](tx, spoolKey).Keys
		fetchItems(tx, keys)
		items = nil
		for _, key := range keys {
			items = append(items, chat.Item{Key: key, Data: itemAt(tx, key).Data})
		}
	})
	return items, err
}
