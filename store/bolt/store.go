// Package bolt is the store in one embedded file, for a single process.
//
// The file has a bucket "c" with a bucket for each community, and two that index the jobs: "due" by time
// and "jobs" by name. A community's bucket holds its records, "#version", "#actions", and for each board
// the buckets "#m<board>" (member to points) and "#r<board>" (points and member, in rank order).
package bolt

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"croupier/internal/batch"
	"croupier/store"
)

// ErrLocked means that another process has the file open.
var ErrLocked = errors.New("the data file is in use by another croupier process")

const lockTimeout = 100 * time.Millisecond

var (
	communitiesBucket = []byte("c")
	dueBucket         = []byte("due")
	jobsBucket        = []byte("jobs")
	versionKey        = []byte("#version")
	actionsKey        = []byte("#actions")
)

// Store keeps communities in a bbolt file.
type Store struct {
	db *bbolt.DB

	writes  batch.Queue[*write]
	ladders *ladders

	// failed is the latest write that the file did not take, or nil.
	failed atomic.Pointer[failedWrite]
}

// Options adjust how a file is opened.
type Options struct {
	// Throwaway skips fsync, for data that need not outlive the process.
	Throwaway bool
}

// Open opens or creates a file, and its folder. It fails with ErrLocked or ErrDamaged, among others.
func Open(path string, options Options) (*Store, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	db, err := openUndamaged(path, options)
	if errors.Is(err, bolterrors.ErrTimeout) {
		err = ErrLocked
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		for _, name := range [][]byte{communitiesBucket, dueBucket, jobsBucket} {
			if _, err := tx.CreateBucketIfNotExists(name); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s := &Store{db: db, ladders: newLadders()}
	s.writes.Run = s.commitAll
	return s, nil
}

func openUndamaged(path string, options Options) (*bbolt.DB, error) {
	if err := inspect(path); err != nil {
		return nil, err
	}
	return bbolt.Open(path, 0o600, &bbolt.Options{
		Timeout:        lockTimeout,
		NoSync:         options.Throwaway,
		NoGrowSync:     options.Throwaway,
		NoFreelistSync: true,
		FreelistType:   bbolt.FreelistMapType,
	})
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

func communityBucket(tx *bbolt.Tx, community string) *bbolt.Bucket {
	return tx.Bucket(communitiesBucket).Bucket([]byte(community))
}

// versionAndSeen returns a community's version, and whether it has committed an action. The bucket may be nil.
func versionAndSeen(bucket *bbolt.Bucket, action store.ActionID) (version int64, seen bool) {
	if bucket == nil {
		return 0, false
	}
	for id := range slices.Chunk(bucket.Get(actionsKey), intSize) {
		seen = seen || decodeInt(id) == int64(action)
	}
	return decodeInt(bucket.Get(versionKey)), seen
}

// Load reads records in one transaction.
func (s *Store) Load(_ context.Context, community string, keys []string) (store.Snapshot, error) {
	snapshot := store.Snapshot{Values: make([][]byte, len(keys))}
	err := s.db.View(func(tx *bbolt.Tx) error {
		if bucket := communityBucket(tx, community); bucket != nil {
			snapshot.Version = decodeInt(bucket.Get(versionKey))
			for i, key := range keys {
				snapshot.Values[i] = bytes.Clone(bucket.Get([]byte(key)))
			}
		}
		return nil
	})
	return snapshot, err
}

// Keys reads only the part of the community that has the prefixes.
func (s *Store) Keys(_ context.Context, community string, prefixes ...string) (keys []string, err error) {
	err = s.db.View(func(tx *bbolt.Tx) error {
		bucket := communityBucket(tx, community)
		if bucket == nil {
			return nil
		}
		for _, prefix := range prefixes {
			cursor, start := bucket.Cursor(), []byte(prefix)
			for key, _ := cursor.Seek(start); bytes.HasPrefix(key, start); key, _ = cursor.Next() {
				keys = append(keys, string(key))
			}
		}
		return nil
	})
	return keys, err
}

// Walk visits the communities as they all stood when it began. Visit must not write to the store.
func (s *Store) Walk(ctx context.Context, visit func(store.Dump) error) error {
	return s.db.View(func(tx *bbolt.Tx) error {
		return tx.Bucket(communitiesBucket).ForEachBucket(func(community []byte) error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return visit(dumpOf(tx, string(community)))
		})
	})
}

func dumpOf(tx *bbolt.Tx, community string) store.Dump {
	dump := store.Dump{Community: community}
	bucket := communityBucket(tx, community)
	cursor := bucket.Cursor()
	for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
		if board, ok := bytes.CutPrefix(key, []byte(ranksPrefix)); ok {
			if entries := best(bucket.Bucket(key), -1); len(entries) > 0 {
				dump.Boards = append(dump.Boards, store.Board{Name: string(board), Entries: entries})
			}
		} else if key[0] != '#' {
			dump.Records = append(dump.Records, store.Record{Key: string(key), Value: bytes.Clone(value)})
		}
	}
	return dump
}

// Drop takes one transaction.
func (s *Store) Drop(_ context.Context, communities ...string) error {
	defer s.ladders.forget(communities...)
	return s.update(func(tx *bbolt.Tx) error {
		for _, community := range communities {
			if err := deleteBucket(tx.Bucket(communitiesBucket), community); err != nil {
				return err
			}
		}
		return nil
	})
}

func deleteBucket(parent *bbolt.Bucket, name string) error {
	if parent.Bucket([]byte(name)) == nil {
		return nil
	}
	return parent.DeleteBucket([]byte(name))
}
