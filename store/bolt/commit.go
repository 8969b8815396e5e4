package bolt

import (
	"context"
	"errors"
	"fmt"

	"go.etcd.io/bbolt"

	"croupier/store"
)

// write is a change that waits to be committed. Its err is set before done is closed.
type write struct {
	change store.Change
	err    error
	done   chan struct{}
}

// Commit shares one transaction, and so one fsync, among all the changes that arrived during the last one.
func (s *Store) Commit(_ context.Context, change store.Change) error {
	own := &write{change: change, done: make(chan struct{})}
	s.mu.Lock()
	s.waiting = append(s.waiting, own)
	leads := len(s.waiting) == 1
	s.mu.Unlock()
	if leads {
		s.commitWaiting()
	}
	<-own.done
	return own.err
}

func (s *Store) commitWaiting() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	batch := s.waiting
	s.waiting = nil
	s.mu.Unlock()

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
	for _, w := range batch {
		if err != nil {
			w.err = fmt.Errorf("writing the data file: %w", err)
		}
		close(w.done)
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
