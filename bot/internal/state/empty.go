package state

import (
	"context"

	"croupier/store"
)

// EmptyStore is a store that is always empty, as far as a transaction can tell. It has no other use.
type EmptyStore struct{ store.Store }

// Load finds nothing.
func (EmptyStore) Load(_ context.Context, _ string, _ store.ActionID, keys []string) (store.Snapshot, error) {
	return store.Snapshot{Values: make([][]byte, len(keys))}, nil
}

// Commit keeps nothing.
func (EmptyStore) Commit(context.Context, store.Change) error { return nil }

// Rank finds nobody.
func (EmptyStore) Rank(context.Context, string, string, int, string) (store.Ranking, error) {
	return store.Ranking{}, nil
}
