package bolt

import (
	"context"
	"errors"
	"fmt"

	"go.etcd.io/bbolt"

	"croupier/store"
)

// write is a change that waits to be committed, and then what came of it.
type write struct {
	change store.Change
	err    error
}

// Commit shares one transaction, and so one fsync, among all the changes that arrived during the last one.
func (s *Store) Commit(ctx context.Context, change store.Change) error {
	own := &write{change: change}
	// A slow disk is waited for, since giving up would leave the change's fate unknown.
	if err := s.writes.Do(context.WithoutCancel(ctx), own); err != nil {
		return err
	}
	return own.err
}

func (s *Store) commitAll(_ context.Context, batch []*write) {
	err := s.update(func(tx *bbolt.Tx) error {
		for _, w := range batch {
			switch version, seen := versionAndSeen(communityBucket(tx, w.change.Community), w.change.Action); {
			case version == w.change.Next:
				// The change has been sent again, and is in place already.
			case seen:
				w.err = store.ErrDuplicate
			case version != w.change.Version:
				w.err = store.ErrConflict
			default:
				if err := s.apply(tx, w.change); err != nil {
					return err
				}
			}
		}
		return nil
	})
	if err == nil {
		return
	}
	for _, w := range batch {
		w.err = fmt.Errorf("writing the data file: %w", err)
	}
}

func (s *Store) apply(tx *bbolt.Tx, change store.Change) error {
	var errs []error
	for _, timer := range change.Timers {
		errs = append(errs, setTimer(tx, store.Job{Community: change.Community, Name: timer.Name}, timer.At))
	}
	if change.Version == 0 && !change.Creates() {
		return errors.Join(errs...)
	}
	bucket, err := tx.Bucket(communitiesBucket).CreateBucketIfNotExists([]byte(change.Community))
	if err != nil {
		return err
	}
	errs = append(errs, bucket.Put(versionKey, encodeInt(change.Next)))
	if change.Action != 0 {
		actions := append(encodeInt(int64(change.Action)), bucket.Get(actionsKey)...)
		errs = append(errs, bucket.Put(actionsKey, actions[:min(len(actions), intSize*store.RecentActions)]))
	}
	for _, record := range change.Records {
		if len(record.Value) == 0 {
			errs = append(errs, bucket.Delete([]byte(record.Key)))
		} else {
			errs = append(errs, bucket.Put([]byte(record.Key), record.Value))
		}
	}
	errs = append(errs, s.changeBoards(bucket, change))
	return errors.Join(errs...)
}
