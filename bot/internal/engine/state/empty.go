package state

import (
	"context"
	"time"

	"croupier/store"
)

// EmptyStore is a store that keeps nothing.
type EmptyStore struct{}

// Load finds nothing.
func (EmptyStore) Load(_ context.Context, _ string, keys []string) (store.Snapshot, error) {
	return store.Snapshot{Values: make([][]byte, len(keys))}, nil
}

// Commit keeps nothing.
func (EmptyStore) Commit(context.Context, store.Change) error { return nil }

// Rank finds nobody.
func (EmptyStore) Rank(context.Context, string, string, int, string) (store.Ranking, error) {
	return store.Ranking{}, nil
}

// Claim finds no job.
func (EmptyStore) Claim(context.Context, time.Time, time.Duration, int) ([]store.Job, time.Time, error) {
	return nil, time.Time{}, nil
}

// Points finds the member on no board.
func (EmptyStore) Points(context.Context, string, string, []string) (map[string]int64, error) {
	return map[string]int64{}, nil
}

// Keys lists nothing.
func (EmptyStore) Keys(context.Context, string, ...string) ([]string, error) { return nil, nil }

// Walk visits nothing.
func (EmptyStore) Walk(context.Context, func(store.Dump) error) error { return nil }

// PutBoard keeps nothing.
func (EmptyStore) PutBoard(context.Context, string, store.Board) error { return nil }

// Drop has nothing to remove.
func (EmptyStore) Drop(context.Context, ...string) error { return nil }

// Close does nothing.
func (EmptyStore) Close() error { return nil }
