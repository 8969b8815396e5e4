package redis

import (
	"context"

	goredis "github.com/redis/go-redis/v9"

	"croupier/store"
)

// Probe runs a commit on every master, and reports why one could not be made. It leaves nothing behind.
func (s *Store) Probe(ctx context.Context) error {
	samples, err := s.samplePartitions(ctx)
	if err != nil {
		return err
	}
	for _, partition := range samples {
		if err := s.Commit(ctx, store.Probe(nameIn(partition, "probe:"))); err != nil {
			return err
		}
	}
	// Claims use EVAL where commits use EVALSHA, and each can be forbidden alone.
	queue := []string{s.partition(samples[0]).due()}
	return translate(s.client.Eval(ctx, claimSource, queue, 0, 0, 1).Err())
}

// samplePartitions returns one partition of each master that has any.
func (s *Store) samplePartitions(ctx context.Context) ([]int, error) {
	cluster, ok := s.client.(*goredis.ClusterClient)
	if !ok {
		return []int{0}, nil
	}
	var samples []int
	seen := map[*goredis.Client]bool{}
	for partition := range partitions {
		master, err := cluster.MasterForKey(ctx, s.partition(partition).due())
		if err != nil {
			return nil, translate(err)
		}
		if !seen[master] {
			seen[master] = true
			samples = append(samples, partition)
		}
	}
	return samples, nil
}
