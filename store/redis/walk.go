package redis

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	goredis "github.com/redis/go-redis/v9"
	"golang.org/x/sync/errgroup"

	"croupier/store"
)

// eachMaster calls visit for one server at a time.
func (s *Store) eachMaster(ctx context.Context, visit func(goredis.Cmdable) error) error {
	cluster, ok := s.client.(*goredis.ClusterClient)
	if !ok {
		return visit(s.client)
	}
	var mu sync.Mutex
	return cluster.ForEachMaster(ctx, func(_ context.Context, master *goredis.Client) error {
		mu.Lock()
		defer mu.Unlock()
		return visit(master)
	})
}

// dumpsAtOnce is how many communities a Walk reads together, so that their round trips overlap.
const dumpsAtOnce = 8

// Walk holds a few communities at a time, and the names of those found, because SCAN may repeat a key.
func (s *Store) Walk(ctx context.Context, visit func(store.Dump) error) error {
	found := map[string]bool{}
	return s.eachMaster(ctx, func(master goredis.Cmdable) error {
		var communities []string
		scan := master.Scan(ctx, 0, s.recordsPattern(), 1000).Iterator()
		for key := range scan.Vals(ctx) {
			if community, ok := communityOf(key); ok && !found[community] {
				found[community] = true
				communities = append(communities, community)
			}
		}
		if err := scan.Err(); err != nil {
			return translate(err)
		}
		for some := range slices.Chunk(communities, dumpsAtOnce) {
			if err := s.visitTogether(ctx, some, visit); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) visitTogether(ctx context.Context, communities []string, visit func(store.Dump) error) error {
	dumps := make([]store.Dump, len(communities))
	var reads errgroup.Group
	for i, community := range communities {
		reads.Go(func() (err error) {
			dumps[i], err = s.dump(ctx, community)
			for errors.Is(err, store.ErrConflict) {
				dumps[i], err = s.dump(ctx, community)
			}
			return err
		})
	}
	if err := reads.Wait(); err != nil {
		return err
	}
	for _, dump := range dumps {
		if err := visit(dump); err != nil {
			return err
		}
	}
	return nil
}

// dump reads a community, and reports a conflict if it changed meanwhile. It uses no MULTI, which a full Redis refuses.
func (s *Store) dump(ctx context.Context, community string) (store.Dump, error) {
	k := s.keysOf(community)
	names, err := s.client.SMembers(ctx, k.boardIndex()).Result()
	if err != nil {
		return store.Dump{}, translate(err)
	}
	slices.Sort(names)
	pipe := s.client.Pipeline()
	fields := pipe.HGetAll(ctx, k.records())
	index := pipe.SMembers(ctx, k.boardIndex())
	boards := make([]*goredis.ZSliceCmd, len(names))
	for i, name := range names {
		boards[i] = pipe.ZRevRangeWithScores(ctx, k.board(name), 0, -1)
	}
	version := pipe.HMGet(ctx, k.records(), versionField)
	if _, err := pipe.Exec(ctx); err != nil {
		return store.Dump{}, translate(err)
	}
	if after, _ := version.Val()[0].(string); after != fields.Val()[versionField] {
		return store.Dump{}, store.ErrConflict
	}
	if !slices.Equal(names, slices.Sorted(slices.Values(index.Val()))) {
		return store.Dump{}, store.ErrConflict
	}
	dump := store.Dump{Community: community}
	for _, key := range slices.Sorted(maps.Keys(fields.Val())) {
		if key != versionField {
			dump.Records = append(dump.Records, store.Record{Key: key, Value: []byte(fields.Val()[key])})
		}
	}
	for i, name := range names {
		if len(boards[i].Val()) > 0 {
			dump.Boards = append(dump.Boards, store.Board{Name: name, Entries: entries(boards[i].Val())})
		}
	}
	return dump, nil
}

// PutBoard sends a part of the board at a time, so that Redis is never blocked for long.
func (s *Store) PutBoard(ctx context.Context, community string, board store.Board) error {
	const partSize = 1000
	k := s.keysOf(community)
	// The commands that go before the entries share a round trip with the first part.
	pipe := s.client.Pipeline()
	pipe.SAdd(ctx, k.boardIndex(), board.Name)
	pipe.Unlink(ctx, k.board(board.Name))
	for part := range slices.Chunk(board.Entries, partSize) {
		members := make([]goredis.Z, len(part))
		for i, entry := range part {
			members[i] = goredis.Z{Member: entry.Member, Score: float64(entry.Points)}
		}
		pipe.ZAdd(ctx, k.board(board.Name), members...)
		if _, err := pipe.Exec(ctx); err != nil {
			return translate(err)
		}
	}
	_, err := pipe.Exec(ctx)
	return translate(err)
}

// Drop takes two round trips. Each community's keys go all at once.
func (s *Store) Drop(ctx context.Context, communities ...string) error {
	pipe := s.client.Pipeline()
	boards := make([]*goredis.StringSliceCmd, len(communities))
	for i, community := range communities {
		boards[i] = pipe.SMembers(ctx, s.keysOf(community).boardIndex())
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return translate(err)
	}
	for i, community := range communities {
		k := s.keysOf(community)
		names := []string{k.records(), k.actions(), k.boardIndex()}
		for _, board := range boards[i].Val() {
			names = append(names, k.board(board))
		}
		pipe.Unlink(ctx, names...)
	}
	_, err := pipe.Exec(ctx)
	return translate(err)
}
