package bolt

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"time"

	"go.etcd.io/bbolt"

	"croupier/store"
)

const (
	// headroom is how much the disk must still take. A small commit proves little, since it fits in the file's free pages.
	headroom = 1 << 20
	// failureLasts is how long a failed write counts against the file, whatever has succeeded since.
	failureLasts = 10 * time.Second
)

type failedWrite struct {
	at  time.Time
	err error
}

// update runs a transaction, and remembers if the file would not take it.
func (s *Store) update(change func(*bbolt.Tx) error) error {
	var changeErr error
	err := s.db.Update(func(tx *bbolt.Tx) error {
		changeErr = change(tx)
		return changeErr
	})
	if err != nil && changeErr == nil {
		s.failed.Store(&failedWrite{at: time.Now(), err: err})
	}
	return err
}

// Probe reports why commits cannot be relied on. It leaves nothing behind.
func (s *Store) Probe(ctx context.Context) error {
	// This comes first because it keeps the system's reason, which bbolt drops when it cannot grow its file.
	if err := s.checkHeadroom(); err != nil {
		return fmt.Errorf("the data file has no room to grow: %w", err)
	}
	if failed := s.failed.Load(); failed != nil && time.Since(failed.at) < failureLasts {
		return fmt.Errorf("writing the data file: %w", failed.err)
	}
	return s.Commit(ctx, store.Probe("probe:"))
}

// checkHeadroom writes a file beside the data, which meets the same disk and quota. It is removed before it need be flushed.
func (s *Store) checkHeadroom() error {
	path := s.db.Path() + ".probe"
	// Zeros would take no room on a file system that compresses.
	filler := make([]byte, headroom)
	rand.Read(filler)
	err := os.WriteFile(path, filler, 0o600)
	if removeErr := os.Remove(path); err == nil && !errors.Is(removeErr, os.ErrNotExist) {
		return removeErr
	}
	return err
}
