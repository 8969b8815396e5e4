package redis

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	goredis "github.com/redis/go-redis/v9"

	"croupier/store"
)

// Load reads records in one command.
func (s *Store) Load(ctx context.Context, community string, names []string) (store.Snapshot, error) {
	args := append(make([]any, 0, 3+len(names)), "hmget", s.keysOf(community).records(), versionField)
	for _, name := range names {
		args = append(args, name)
	}
	fields := goredis.NewSliceCmd(ctx, args...)
	if err := s.pipelines.send(ctx, community, fields); err != nil {
		return store.Snapshot{}, translate(err)
	}
	snapshot := store.Snapshot{Values: make([][]byte, len(names))}
	for i, field := range fields.Val()[1:] {
		if value, found := field.(string); found {
			snapshot.Values[i] = []byte(value)
		}
	}
	var err error
	if version, found := fields.Val()[0].(string); found {
		snapshot.Version, err = strconv.ParseInt(version, 10, 64)
	}
	return snapshot, translate(err)
}

// Rank costs the logarithm of the board's size.
func (s *Store) Rank(ctx context.Context, community, board string, top int, member string) (store.Ranking, error) {
	key := s.keysOf(community).board(board)
	pipe := s.client.Pipeline()
	best := pipe.ZRevRangeWithScores(ctx, key, 0, int64(top-1))
	own := pipe.ZScore(ctx, key, member)
	if _, err := pipe.Exec(ctx); err != nil && !errors.Is(err, goredis.Nil) {
		return store.Ranking{}, translate(err)
	}
	ranking := store.Ranking{Top: entries(best.Val()), Points: int64(own.Val())}
	if errors.Is(own.Err(), goredis.Nil) {
		return ranking, nil
	}
	ahead, err := s.client.ZCount(ctx, key, "("+strconv.FormatInt(ranking.Points, 10), "+inf").Result()
	ranking.Place = int(ahead) + 1
	return ranking, translate(err)
}

// Points takes one round trip.
func (s *Store) Points(ctx context.Context, community, member string, boards []string) (map[string]int64, error) {
	k, pipe := s.keysOf(community), s.client.Pipeline()
	scores := make([]*goredis.FloatCmd, len(boards))
	for i, board := range boards {
		scores[i] = pipe.ZScore(ctx, k.board(board), member)
	}
	// Exec reports only the first error, which may be that the member is not on a board.
	if _, err := pipe.Exec(ctx); err != nil && !errors.Is(err, goredis.Nil) {
		return nil, translate(err)
	}
	points := map[string]int64{}
	for i, score := range scores {
		if err := score.Err(); err == nil {
			points[boards[i]] = int64(score.Val())
		} else if !errors.Is(err, goredis.Nil) {
			return nil, translate(err)
		}
	}
	return points, nil
}

func entries(members []goredis.Z) []store.Entry {
	var all []store.Entry
	for _, z := range members {
		member, _ := z.Member.(string)
		all = append(all, store.Entry{Member: member, Points: int64(z.Score)})
	}
	return all
}

// Keys reads the names of all the community's records, and none of their values.
func (s *Store) Keys(ctx context.Context, community string, prefixes ...string) ([]string, error) {
	keys, err := s.client.HKeys(ctx, s.keysOf(community).records()).Result()
	unwanted := func(key string) bool {
		return !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	}
	return slices.DeleteFunc(keys, unwanted), translate(err)
}
