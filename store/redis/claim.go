package redis

import (
	"context"
	_ "embed"
	"math/rand/v2"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"croupier/store"
)

//go:embed claim.lua
var claimSource string

// Claim finds the partitions with work, and runs the claim script for them in one pipeline.
// A partition that cannot be reached does not hold up the others.
func (s *Store) Claim(ctx context.Context, now time.Time, lease time.Duration, limit int) ([]store.Job, time.Time, error) {
	due, err := s.readHeads(ctx, now)
	ready, next := readyPartitions(&due, now, limit)
	if len(ready) == 0 {
		return nil, next, translate(err)
	}
	pipe := s.client.Pipeline()
	claims := make([]*goredis.Cmd, len(ready))
	for i, partition := range ready {
		s.heads.forget(partition)
		queue := []string{s.partition(partition).due()}
		// EVAL and not EVALSHA: a pipeline cannot recover from NOSCRIPT.
		claims[i] = pipe.Eval(ctx, claimSource, queue, now.UnixMilli(), now.Add(lease).UnixMilli(), limit/len(ready))
	}
	if _, claimErr := pipe.Exec(ctx); claimErr != nil {
		err = claimErr
	}
	var jobs []store.Job
	for _, claim := range claims {
		members, _ := claim.StringSlice() // The pipeline has reported any error.
		for _, member := range members {
			jobs = append(jobs, store.ParseJob(member))
		}
	}
	return jobs, next, translate(err)
}

// readyPartitions returns up to limit partitions whose first job is due, and when the first job of all is due.
func readyPartitions(due *[partitions]time.Time, now time.Time, limit int) (ready []int, next time.Time) {
	// A random start shares a short limit fairly among partitions.
	start := rand.N(partitions)
	for i := range partitions {
		partition := (start + i) % partitions
		at := due[partition]
		if at.IsZero() {
			continue
		}
		if next.IsZero() || at.Before(next) {
			next = at
		}
		if !at.After(now) && len(ready) < limit {
			ready = append(ready, partition)
		}
	}
	return ready, next
}
