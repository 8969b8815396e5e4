package bolt

import (
	"context"
	"errors"

	"go.etcd.io/bbolt"

	"croupier/store"
)

const (
	membersPrefix = "#m"
	ranksPrefix   = "#r"
)

func applyScore(community *bbolt.Bucket, score store.Score) error {
	if score.Op == store.Remove && community.Bucket([]byte(membersPrefix+score.Board)) == nil {
		return nil
	}
	members, membersErr := community.CreateBucketIfNotExists([]byte(membersPrefix + score.Board))
	ranks, ranksErr := community.CreateBucketIfNotExists([]byte(ranksPrefix + score.Board))
	if err := errors.Join(membersErr, ranksErr); err != nil {
		return err
	}
	member := []byte(score.Member)
	if stored := members.Get(member); stored != nil {
		old := decodeInt(stored)
		if score.Op == store.Add {
			score.Points += old
		}
		if err := ranks.Delete(orderedKey(old, member)); err != nil {
			return err
		}
	}
	if score.Op == store.Remove {
		return members.Delete(member)
	}
	return errors.Join(members.Put(member, encodeInt(score.Points)), ranks.Put(orderedKey(score.Points, member), nil))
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

// Rank reads the top in constant time. Finding the member's place steps over those ahead.
func (s *Store) Rank(_ context.Context, community, board string, top int, member string) (store.Ranking, error) {
	var ranking store.Ranking
	err := s.db.View(func(tx *bbolt.Tx) error {
		bucket := communityBucket(tx, community)
		if bucket == nil || bucket.Bucket([]byte(ranksPrefix+board)) == nil {
			return nil
		}
		ranks := bucket.Bucket([]byte(ranksPrefix + board))
		ranking.Top = best(ranks, top)
		if points := bucket.Bucket([]byte(membersPrefix + board)).Get([]byte(member)); points != nil {
			ranking.Points = decodeInt(points)
			ranking.Place = 1
			cursor := ranks.Cursor()
			for key, _ := cursor.Last(); decodeInt(key) > ranking.Points; key, _ = cursor.Prev() {
				ranking.Place++
			}
		}
		return nil
	})
	return ranking, err
}
