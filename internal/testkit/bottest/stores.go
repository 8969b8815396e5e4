package bottest

import (
	"path/filepath"
	"testing"

	"croupier/internal/testkit/redistest"
	"croupier/store"
	"croupier/store/bolt"
	"croupier/store/redis"
)

// OpenBolt opens a file for the length of a test.
func OpenBolt(tb testing.TB, path string, options bolt.Options) store.Store {
	file, err := bolt.Open(path, options)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = file.Close() })
	return file
}

// Bolt returns an empty file that is never synced.
func Bolt(tb testing.TB) store.Store {
	return OpenBolt(tb, filepath.Join(tb.TempDir(), "test.db"), bolt.Options{Throwaway: true})
}

// OpenRedis connects to a server for the length of a test.
func OpenRedis(tb testing.TB, url string) store.Store {
	server, err := redis.Open(url, redis.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = server.Close() })
	return server
}

// Redis returns an empty server of the test's own.
func Redis(tb testing.TB) store.Store { return OpenRedis(tb, redistest.Start(tb).URL()) }

// OnBothStores runs a test once on the file and once on Redis.
func OnBothStores(t *testing.T, test func(*House)) {
	t.Run("bolt", func(t *testing.T) { test(New(t, Bolt(t))) })
	t.Run("redis", func(t *testing.T) { test(New(t, Redis(t))) })
}

// Dump returns all that is stored of the community.
func (h *House) Dump() (dump store.Dump) {
	h.Helper()
	err := h.Options.Store.Walk(h.Context(), func(found store.Dump) error {
		if found.Community == Place.Community {
			dump = found
		}
		return nil
	})
	if err != nil {
		h.Fatal(err)
	}
	return dump
}

func (h *House) load(key string) store.Snapshot {
	h.Helper()
	snapshot, err := h.Options.Store.Load(h.Context(), Place.Community, []string{key})
	if err != nil {
		h.Fatal(err)
	}
	return snapshot
}

// Record returns one record as it is stored.
func (h *House) Record(key string) string { return string(h.load(key).Values[0]) }

// Write stores a record, and any timers, behind the bot's back.
func (h *House) Write(key, value string, timers ...store.Timer) {
	h.Helper()
	version := h.load(key).Version
	err := h.Options.Store.Commit(h.Context(), store.Change{
		Community: Place.Community,
		Version:   version,
		Next:      version/2 | 1,
		Records:   []store.Record{{Key: key, Value: []byte(value)}},
		Timers:    timers,
	})
	if err != nil {
		h.Fatal(err)
	}
	// A new process has nothing of the old record in memory.
	h.Restart()
}
