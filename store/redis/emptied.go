package redis

import (
	"context"
	"crypto/rand"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

const (
	markField    = "mark"
	emptiedField = "emptied"
)

// Tripwire notices when Redis, or one master of a Cluster, loses all its data. It keeps a random mark in each
// partition and remembers them, so it also notices a loss that another process has seen first and marked afresh.
// Only one goroutine may use it at a time.
type Tripwire struct {
	store *Store
	// marks is nil until they have all been laid.
	marks []string
	// unrecorded is when a loss was seen that Redis has yet to be told of.
	unrecorded time.Time
}

// Tripwire returns a new Tripwire. Its first Check lays the marks.
func (s *Store) Tripwire() *Tripwire { return &Tripwire{store: s} }

// Check reports each loss once, and may do so along with an error.
func (t *Tripwire) Check(ctx context.Context, now time.Time) (emptied bool, err error) {
	if t.marks != nil {
		if emptied, err = t.tripped(ctx); !emptied {
			return false, err
		}
		t.marks = nil
		t.unrecorded = now
	}
	return emptied, t.lay(ctx)
}

func (t *Tripwire) tripped(ctx context.Context) (bool, error) {
	samples, err := t.store.samplePartitions(ctx)
	if err != nil {
		return false, err
	}
	for _, partition := range samples {
		mark, err := orZero(t.store.client.HGet(ctx, t.store.partition(partition).mark(), markField).Result())
		if err != nil {
			return false, err
		}
		if mark != t.marks[partition] {
			return true, nil
		}
	}
	return false, nil
}

// lay marks every partition, since any of them may move to a master of its own.
func (t *Tripwire) lay(ctx context.Context) error {
	// One write goes first, so that a server which refuses them is not sent hundreds.
	fresh := rand.Text()
	if err := t.store.client.HSetNX(ctx, t.store.partition(0).mark(), markField, fresh).Err(); err != nil {
		return translate(err)
	}
	pipe := t.store.client.Pipeline()
	var found [partitions]*goredis.StringCmd
	for partition := range found {
		key := t.store.partition(partition).mark()
		pipe.HSetNX(ctx, key, markField, fresh)
		found[partition] = pipe.HGet(ctx, key, markField)
	}
	if !t.unrecorded.IsZero() {
		pipe.HSet(ctx, t.store.aboutKey(), emptiedField, t.unrecorded.UTC())
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return translate(err)
	}
	t.unrecorded = time.Time{}
	for _, mark := range found {
		t.marks = append(t.marks, mark.Val())
	}
	return nil
}

// LastEmptied returns when a Tripwire last saw the data lost, or zero.
func (s *Store) LastEmptied(ctx context.Context) (time.Time, error) {
	return orZero(s.client.HGet(ctx, s.aboutKey(), emptiedField).Time())
}
