package redis

import (
	"context"
	_ "embed"
	"strconv"

	goredis "github.com/redis/go-redis/v9"

	"croupier/store"
)

//go:embed commit.lua
var commitSource string

var commitScript = goredis.NewScript(commitSource)

// Commit runs the commit script. The client may send it again after a lost reply.
func (s *Store) Commit(ctx context.Context, change store.Change) error {
	if len(change.Timers) > 0 {
		// In a Cluster the news may take a moment, and this process need not wait for it.
		defer s.heads.forget(partitionOf(change.Community))
	}
	switch verdict, err := commitScript.Run(ctx, s.client, s.commitKeys(change), s.commitArgs(change)...).Text(); verdict {
	case "duplicate":
		return store.ErrDuplicate
	case "conflict":
		return store.ErrConflict
	default:
		return translate(err)
	}
}

// commitKeys returns the script's KEYS, in the order that commit.lua gives.
func (s *Store) commitKeys(change store.Change) []string {
	k := s.keysOf(change.Community)
	keys := []string{k.records(), k.actions(), k.boardIndex(), k.partition.due()}
	for _, board := range change.DropBoards {
		keys = append(keys, k.board(board))
	}
	for _, score := range change.Scores {
		keys = append(keys, k.board(score.Board))
	}
	return keys
}

// commitArgs returns the script's ARGV, in the order that commit.lua gives.
func (s *Store) commitArgs(change store.Change) []any {
	next := ""
	if change.Version != 0 || change.Creates() {
		next = strconv.FormatInt(change.Next, 10)
	}
	args := []any{
		change.Version, next, actionArg(change.Action), store.RecentActions,
		len(change.Records), len(change.DropBoards), len(change.Scores), len(change.Timers),
		s.timersChannel, partitionOf(change.Community), s.changesChannel, announcement(change),
	}
	for _, record := range change.Records {
		args = append(args, record.Key, record.Value)
	}
	for _, board := range change.DropBoards {
		args = append(args, board)
	}
	for _, score := range change.Scores {
		args = append(args, score.Board, string(score.Op), score.Member, score.Points)
	}
	for _, timer := range change.Timers {
		at := ""
		if !timer.At.IsZero() {
			at = strconv.FormatInt(timer.At.UnixMilli(), 10)
		}
		args = append(args, store.Job{Community: change.Community, Name: timer.Name}.Key(), at)
	}
	return args
}
