package bolt

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"go.etcd.io/bbolt"

	"croupier/store"
)

const (
	membersPrefix = "#m"
	ranksPrefix   = "#r"
)

// changeBoards applies a change's drops and scores to its community's bucket.
func (s *Store) changeBoards(community *bbolt.Bucket, change store.Change) error {
	var errs []error
	for _, board := range change.DropBoards {
		errs = append(errs, deleteBucket(community, membersPrefix+board), deleteBucket(community, ranksPrefix+board))
	}
	moves := make([]move, len(change.Scores))
	for i, score := range change.Scores {
		var err error
		moves[i], err = applyScore(community, score)
		errs = append(errs, err)
	}
	community.Tx().OnCommit(func() { s.ladders.follow(change, moves) })
	return errors.Join(errs...)
}

func applyScore(community *bbolt.Bucket, score store.Score) (move, error) {
	moved := move{board: score.Board}
	if score.Op == store.Remove && community.Bucket([]byte(membersPrefix+score.Board)) == nil {
		return moved, nil
	}
	members, membersErr := community.CreateBucketIfNotExists([]byte(membersPrefix + score.Board))
	ranks, ranksErr := community.CreateBucketIfNotExists([]byte(ranksPrefix + score.Board))
	if err := errors.Join(membersErr, ranksErr); err != nil {
		return moved, err
	}
	member := []byte(score.Member)
	if stored := members.Get(member); stored != nil {
		moved.from, moved.wasOn = decodeInt(stored), true
		if score.Op == store.Add {
			score.Points += moved.from
		}
		if err := ranks.Delete(orderedKey(moved.from, member)); err != nil {
			return moved, err
		}
	}
	if score.Op == store.Remove {
		return moved, members.Delete(member)
	}
	moved.to, moved.isOn = score.Points, true
	return moved, errors.Join(members.Put(member, encodeInt(score.Points)), ranks.Put(orderedKey(score.Points, member), nil))
}

// PutBoard takes one transaction. It adds the keys of each bucket in their order, since bbolt splits a page only at the
// commit, and moves all of it to make room for a key.
func (s *Store) PutBoard(_ context.Context, community string, board store.Board) error {
	defer s.ladders.forget(community)
	points := make(map[string]int64, len(board.Entries))
	for _, entry := range board.Entries {
		points[entry.Member] = entry.Points
	}
	members, ranks := make([]pair, 0, len(points)), make([]pair, 0, len(points))
	for _, entry := range slices.Backward(board.Entries) {
		member, held := []byte(entry.Member), points[entry.Member]
		members = append(members, pair{key: member, value: encodeInt(held)})
		ranks = append(ranks, pair{key: orderedKey(held, member)})
	}
	return s.update(func(tx *bbolt.Tx) error {
		bucket := communityBucket(tx, community)
		if bucket == nil {
			return fmt.Errorf("there is no community %s to put a board in", community)
		}
		return errors.Join(putBucket(bucket, membersPrefix+board.Name, members), putBucket(bucket, ranksPrefix+board.Name, ranks))
	})
}

type pair struct{ key, value []byte }

func putBucket(parent *bbolt.Bucket, name string, pairs []pair) error {
	if err := deleteBucket(parent, name); err != nil {
		return err
	}
	bucket, err := parent.CreateBucket([]byte(name))
	if err != nil {
		return err
	}
	slices.SortFunc(pairs, func(a, b pair) int { return bytes.Compare(a.key, b.key) })
	for _, p := range pairs {
		if err := bucket.Put(p.key, p.value); err != nil {
			return err
		}
	}
	return nil
}

// best returns up to limit entries, or all of them if limit is negative.
func best(ranks *bbolt.Bucket, limit int) []store.Entry {
	var entries []store.Entry
	cursor := ranks.Cursor()
	for key, _ := cursor.Last(); key != nil && len(entries) != limit; key, _ = cursor.Prev() {
		entries = append(entries, store.Entry{Member: nameIn(key), Points: decodeInt(key)})
	}
	return entries
}

// pointsOf returns a member's points, and whether they are on the board. The community's bucket may be nil.
func pointsOf(community *bbolt.Bucket, board, member string) (int64, bool) {
	if community == nil {
		return 0, false
	}
	members := community.Bucket([]byte(membersPrefix + board))
	if members == nil {
		return 0, false
	}
	stored := members.Get([]byte(member))
	if stored == nil {
		return 0, false
	}
	return decodeInt(stored), true
}

// Rank costs the logarithm of the board's size, except that the first look far down a board reads all of it.
func (s *Store) Rank(_ context.Context, community, board string, top int, member string) (store.Ranking, error) {
	var ranking store.Ranking
	err := s.db.View(func(tx *bbolt.Tx) error {
		bucket := communityBucket(tx, community)
		if bucket == nil || bucket.Bucket([]byte(ranksPrefix+board)) == nil {
			return nil
		}
		ranks := bucket.Bucket([]byte(ranksPrefix + board))
		ranking.Top = best(ranks, top)
		if points, listed := pointsOf(bucket, board, member); listed {
			at := boardAt{community: community, version: decodeInt(bucket.Get(versionKey)), board: board}
			ranking.Points, ranking.Place = points, 1+s.countAhead(at, ranks, points)
		}
		return nil
	})
	return ranking, err
}

// countAhead returns how many members have more than some points, which one of them has.
func (s *Store) countAhead(at boardAt, ranks *bbolt.Bucket, points int64) int {
	// So few are quick to step over, and a small board then needs no ladder.
	const fewAhead = 200
	if ahead, known := s.ladders.ahead(at, points); known {
		return ahead
	}
	cursor := ranks.Cursor()
	key, _ := cursor.Last()
	for ahead := range fewAhead {
		if decodeInt(key) <= points {
			return ahead
		}
		key, _ = cursor.Prev()
	}
	var all ladder
	for key, _ = cursor.First(); key != nil; key, _ = cursor.Next() {
		all = append(all, decodeInt(key))
	}
	// Once it is kept, a commit may change it.
	ahead := all.ahead(points)
	s.ladders.keep(at, all)
	return ahead
}

// Points reads in one transaction.
func (s *Store) Points(_ context.Context, community, member string, boards []string) (map[string]int64, error) {
	found := map[string]int64{}
	err := s.db.View(func(tx *bbolt.Tx) error {
		bucket := communityBucket(tx, community)
		for _, board := range boards {
			if points, listed := pointsOf(bucket, board, member); listed {
				found[board] = points
			}
		}
		return nil
	})
	return found, err
}
