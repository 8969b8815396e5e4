package redis

import (
	"context"
	_ "embed"
	"errors"
	"strconv"

	goredis "github.com/redis/go-redis/v9"

	"croupier/store"
)

//go:embed commit.lua
var commitSource string

var commitScript = goredis.NewScript(commitSource)

// Load reads records, and whether the action was seen, in one round trip.
func (s *Store) Load(ctx context.Context, community string, action store.ActionID, names []string) (store.Snapshot, error) {
	k, pipe := s.keysOf(community), s.client.Pipeline()
	fields := pipe.HMGet(ctx, k.records(), append([]string{versionField}, names...)...)
	var seen *goredis.IntSliceCmd
	if action != 0 {
		seen = pipe.LPosCount(ctx, k.actions(), actionArg(action), 1, goredis.LPosArgs{})
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return store.Snapshot{}, translate(err)
	}
	snapshot := store.Snapshot{Values: make([][]byte, len(names)), Seen: seen != nil && len(seen.Val()) > 0}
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

// Commit runs the commit script. The client may send it again after a lost reply.
func (s *Store) Commit(ctx context.Context, change store.Change) error {
	k, next := s.keysOf(change.Community), ""
	if change.Version != 0 || change.Creates() {
		next = strconv.FormatInt(change.Next, 10)
	}
	partition := partitionOf(change.Community)
	if len(change.Timers) > 0 {
		// In a Cluster the news may take a moment, and this process need not wait for it.
		defer s.heads.forget(partition)
	}
	names := []string{k.records(), k.actions(), k.boardIndex(), k.due()}
	args := []any{
		change.Version, next, actionArg(change.Action), store.RecentActions,
		len(change.Records), len(change.DropBoards), len(change.Scores), len(change.Timers),
		s.channel, partition, s.changesChannel(), announcement(change),
	}
	for _, record := range change.Records {
		args = append(args, record.Key, record.Value)
	}
	for _, board := range change.DropBoards {
		names, args = append(names, k.board(board)), append(args, board)
	}
	for _, score := range change.Scores {
		names, args = append(names, k.board(score.Board)), append(args, score.Board, string(score.Op), score.Member, score.Points)
	}
	for _, timer := range change.Timers {
		at := ""
		if !timer.At.IsZero() {
			at = strconv.FormatInt(timer.At.UnixMilli(), 10)
		}
		args = append(args, k.job(timer.Name), at)
	}
	switch verdict, err := commitScript.Run(ctx, s.client, names, args...).Text(); verdict {
	case "duplicate":
		return store.ErrDuplicate
	case "conflict":
		return store.ErrConflict
	default:
		return translate(err)
	}
}

// Rank costs the logarithm of the board's size.
func (s *Store) Rank(ctx context.Context, community, board string, top int, member string) (store.Ranking, error) {
	key, pipe := s.keysOf(community).board(board), s.client.Pipeline()
	best, own := pipe.ZRevRangeWithScores(ctx, key, 0, int64(top-1)), pipe.ZScore(ctx, key, member)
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

func entries(members []goredis.Z) []store.Entry {
	var all []store.Entry
	for _, z := range members {
		member, _ := z.Member.(string)
		all = append(all, store.Entry{Member: member, Points: int64(z.Score)})
	}
	return all
}
