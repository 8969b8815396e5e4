package bolt

import (
	"context"
	"errors"
	"time"

	"go.etcd.io/bbolt"

	"croupier/store"
)

func setTimer(tx *bbolt.Tx, job store.Job, at time.Time) error {
	name := []byte(job.Key())
	jobs, due := tx.Bucket(jobsBucket), tx.Bucket(dueBucket)
	if old := jobs.Get(name); old != nil {
		if err := due.Delete(orderedKey(decodeInt(old), name)); err != nil {
			return err
		}
	}
	if at.IsZero() {
		return jobs.Delete(name)
	}
	return errors.Join(jobs.Put(name, encodeInt(at.UnixMilli())), due.Put(orderedKey(at.UnixMilli(), name), nil))
}

func dueJobs(tx *bbolt.Tx, now time.Time, limit int) (jobs []store.Job, next time.Time) {
	cursor := tx.Bucket(dueBucket).Cursor()
	for key, _ := cursor.First(); key != nil; key, _ = cursor.Next() {
		if at := time.UnixMilli(decodeInt(key)); at.After(now) || len(jobs) == limit {
			return jobs, at
		}
		jobs = append(jobs, store.ParseJob(nameIn(key)))
	}
	return jobs, time.Time{}
}

// Claim writes to the file only when something is due.
func (s *Store) Claim(_ context.Context, now time.Time, lease time.Duration, limit int) (jobs []store.Job, next time.Time, err error) {
	err = s.db.View(func(tx *bbolt.Tx) error {
		jobs, next = dueJobs(tx, now, limit)
		return nil
	})
	if err != nil || len(jobs) == 0 {
		return nil, next, err
	}
	err = s.update(func(tx *bbolt.Tx) error {
		jobs, next = dueJobs(tx, now, limit)
		for _, job := range jobs {
			if err := setTimer(tx, job, now.Add(lease)); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, time.Time{}, err
	}
	return jobs, next, nil
}
