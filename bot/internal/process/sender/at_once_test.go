package sender_test

import (
	"context"
	"log/slog"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"croupier/internal/testkit/bottest"
	"croupier/store"
)

// counted counts the commits, and refuses them while it is full.
type counted struct {
	store.Store
	commits int
	full    bool
}

func (c *counted) Commit(ctx context.Context, change store.Change) error {
	if c.full {
		return store.ErrRefused
	}
	c.commits++
	return c.Store.Commit(ctx, change)
}

func TestAPostThatIsDueAtOnceIsLeasedByItsOwnAction(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := &counted{Store: bottest.Bolt(t)}
		h := bottest.New(t, data)
		h.Options.Log = slog.New(slog.DiscardHandler)
		h.Restart()
		ctx, stop := context.WithCancel(t.Context())
		var running sync.WaitGroup
		defer running.Wait()
		defer stop()
		running.Go(func() { h.Bot.Run(ctx) })
		step := func(who, line string, commits, posts int) {
			t.Helper()
			synctest.Wait()
			data.commits = 0
			h.Say(who, line)
			synctest.Wait()
			if data.commits != commits || len(h.Posts()) != posts {
				t.Errorf("%s %s made %d commits, and there are %d posts", who, line, data.commits, len(h.Posts()))
			}
		}
		step("ann", "/deal 10", 2, 1)
		data.full = true
		step("bob", "/deal 10", 0, 1)
		data.full = false
		h.Gap = time.Second
		step("ann", "/balance", 1, 1)
		step("cat", "/deal 10", 2, 2)
		// The chat's pace is kept.
		step("dan", "/deal 10", 1, 2)
	})
}
