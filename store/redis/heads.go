package redis

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

// lookTimeout leaves time to claim from the other masters of a Cluster when one hangs.
const lookTimeout = time.Second

// heads remembers when the first job of each partition is due, so that an idle process need not ask.
type heads struct {
	// current says which of due can be trusted. A commit clears it without waiting for the lock.
	current [partitions]atomic.Bool

	mu   sync.Mutex
	news news
	// due is zero for a partition with no jobs.
	due [partitions]time.Time
	// patrol is the partition to read next whatever the news says. Going round finds a timer whose news was
	// lost between the nodes of a Cluster, or never sent.
	patrol int
}

func (h *heads) forget(partition int) { h.current[partition].Store(false) }

// readHeads returns when each partition's first job is due, or zero if it has none or cannot be reached.
// It asks only about those that have changed or fallen due, or about all of them if news may have been missed.
func (s *Store) readHeads(ctx context.Context, now time.Time) ([partitions]time.Time, error) {
	h := s.heads
	h.mu.Lock()
	defer h.mu.Unlock()
	// Doing without news costs only commands, and an outage shows in the reads below.
	complete, _ := h.news.catchUp(ctx, now, h.forget)
	h.forget(h.patrol)
	h.patrol = (h.patrol + 1) % partitions

	pipe := s.client.Pipeline()
	var asked [partitions]*goredis.ZSliceCmd
	for partition, due := range h.due {
		current := h.current[partition].Swap(true)
		fallenDue := !due.IsZero() && !due.After(now)
		if !complete || !current || fallenDue {
			asked[partition] = pipe.ZRangeWithScores(ctx, s.partition(partition).due(), 0, 0)
		}
	}
	ctx, cancel := context.WithTimeout(ctx, lookTimeout)
	defer cancel()
	_, err := pipe.Exec(ctx)
	for partition, head := range asked {
		if head == nil {
			continue
		}
		h.due[partition] = time.Time{}
		if first := head.Val(); len(first) > 0 {
			h.due[partition] = time.UnixMilli(int64(first[0].Score))
		}
		if err != nil {
			h.forget(partition)
		}
	}
	return h.due, err
}

func (h *heads) close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.news.close()
}
