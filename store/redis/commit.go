package redis

import (
	"context"
	_ "embed"
	"strconv"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"croupier/store"
)

//go:embed commit.lua
var commitSource string

var commitHash = goredis.NewScript(commitSource).Hash()

// Commit runs the commit script. The client may send it again after a lost reply.
func (s *Store) Commit(ctx context.Context, change store.Change) error {
	if len(change.Timers) > 0 {
		// In a Cluster the news may take a moment, and this process need not wait for it.
		defer s.heads.forget(partitionOf(change.Community))
	}
	run := s.commitCommand(ctx, change, "evalsha", commitHash)
	err := s.pipelines.send(ctx, change.Community, run)
	if err != nil && goredis.HasErrorPrefix(err, "NOSCRIPT") {
		run = s.commitCommand(ctx, change, "eval", commitSource)
		err = s.pipelines.send(ctx, change.Community, run)
	}
	if err != nil {
		return translate(err)
	}
	switch run.Val() {
	case "duplicate":
		return store.ErrDuplicate
	case "conflict":
		return store.ErrConflict
	default:
		return nil
	}
}

// commitCommand returns a call of the script, with its KEYS and ARGV in the order that commit.lua gives.
func (s *Store) commitCommand(ctx context.Context, change store.Change, verb, script string) *goredis.StringCmd {
	const fixedKeys, fixedArgs, firstKey = 4, 13, 3
	k, keys := s.keysOf(change.Community), fixedKeys+len(change.DropBoards)+len(change.Scores)
	args := make([]any, 0, firstKey+keys+fixedArgs+2*len(change.Records)+len(change.DropBoards)+4*len(change.Scores)+2*len(change.Timers))
	args = append(args, verb, script, keys, k.records(), k.actions(), k.boardIndex(), k.partition.due())
	for _, board := range change.DropBoards {
		args = append(args, k.board(board))
	}
	for _, score := range change.Scores {
		args = append(args, k.board(score.Board))
	}
	command := goredis.NewStringCmd(ctx, s.appendArgs(args, change)...)
	command.SetFirstKeyPos(firstKey)
	return command
}

func (s *Store) appendArgs(args []any, change store.Change) []any {
	next := ""
	if change.Version != 0 || change.Creates() {
		next = strconv.FormatInt(change.Next, 10)
	}
	args = append(args,
		change.Version, next, actionArg(change.Action), store.RecentActions-1,
		len(change.Records), len(change.DropBoards), len(change.Scores), len(change.Timers),
		&s.timersChannel, partitionOf(change.Community), &s.changesChannel, announcement(change), earliest(change.Timers),
	)
	// The client takes pointers too, which unlike values need no memory of their own.
	for at := range change.Records {
		record := &change.Records[at]
		args = append(args, &record.Key, record.Value)
	}
	for _, board := range change.DropBoards {
		args = append(args, board)
	}
	for at := range change.Scores {
		score := &change.Scores[at]
		args = append(args, &score.Board, (*string)(&score.Op), &score.Member, &score.Points)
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

// earliest returns the first time that any of some timers is set to, as the script takes it.
func earliest(timers []store.Timer) string {
	var first time.Time
	for _, timer := range timers {
		if !timer.At.IsZero() && (first.IsZero() || timer.At.Before(first)) {
			first = timer.At
		}
	}
	if first.IsZero() {
		return "-inf"
	}
	return strconv.FormatInt(first.UnixMilli(), 10)
}
