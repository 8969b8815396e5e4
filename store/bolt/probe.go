package bolt

import (
	"context"
	"time"

	"croupier/store"
)

// Probe runs a commit, and reports why it could not be made. It leaves nothing behind.
func (s *Store) Probe(ctx context.Context) error {
	// The timer is set and then removed, so no claim sees it.
	timers := []store.Timer{{Name: "probe", At: time.UnixMilli(1)}, {Name: "probe"}}
	return s.Commit(ctx, store.Change{Community: "probe:", Next: 1, Timers: timers})
}
