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

// lookTimeout leaves time to claim from the other masters of a Cluster when one hangs.
const lookTimeout = time.Second

// Claim looks at the head of every partition's queue in one pipeline, and runs the claim script in a second
// for those with work. A partition that cannot be reached does not hold up the others.
func (s *Store) Claim(ctx context.Context, now time.Time, lease time.Duration, limit int) ([]store.Job, time.Time, error) {
	pipe := s.client.Pipeline()
	var heads [partitions]*goredis.ZSliceCmd
	for partition := range heads {
		heads[partition] = pipe.ZRangeWithScores(ctx, dueKey(uint32(partition)), 0, 0)
	}
	look, cancel := context.WithTimeout(ctx, lookTimeout)
	defer cancel()
	_, err := pipe.Exec(look)

	var next time.Time
	consider := func(at time.Time) {
		if next.IsZero() || at.Before(next) {
			next = at
		}
	}
	var ready []uint32
	// A random start shares a short limit fairly among partitions.
	for i, start := 0, rand.N(partitions); i < partitions; i++ {
		partition := (start + i) % partitions
		for _, head := range heads[partition].Val() {
			at := time.UnixMilli(int64(head.Score))
			if consider(at); !at.After(now) && len(ready) < limit {
				ready = append(ready, uint32(partition))
			}
		}
	}
	if len(ready) == 0 {
		return nil, next, translate(err)
	}
	claims := make([]*goredis.Cmd, len(ready))
	for i, partition := range ready {
		// EVAL and not EVALSHA: a pipeline cannot recover from NOSCRIPT.
		claims[i] = pipe.Eval(ctx, claimSource, []string{dueKey(partition)}, now.UnixMilli(), now.Add(lease).UnixMilli(), limit/len(ready))
	}
	if _, claimErr := pipe.Exec(ctx); claimErr != nil {
		err = claimErr
	}
	var jobs []store.Job
	for _, claim := range claims {
		members, _ := claim.StringSlice()
		for _, member := range members {
			jobs = append(jobs, parseJob(member))
		}
	}
	return jobs, next, translate(err)
}
