package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"croupier/bot/internal/state"
	"croupier/store"
)

// ErrNotDescended means that an earlier backup may hold play which the store does not.
var ErrNotDescended = errors.New("the store's data does not descend from that backup")

const lineagePrefix = processPrefix + "lineage-"

// eachLineage runs a transaction on every copy of the lineage. Each part of the store that can be lost alone has one.
func (b *Bot) eachLineage(ctx context.Context, change func(*state.Lineage)) error {
	const atOnce = 16
	communities := []string{lineagePrefix + "0"}
	if partitioned, ok := b.options.Store.(store.Partitioned); ok {
		communities = partitioned.OnePerPartition(lineagePrefix)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, community := range communities {
		group.Go(func() error {
			return b.runner.Run(ctx, state.Scope{Community: community, Keys: []string{state.LineageKey}}, func(tx *state.Tx) error {
				change(tx.Lineage())
				return nil
			})
		})
	}
	return group.Wait()
}

// lineage returns the backups that every part of the store descends from.
func (b *Bot) lineage(ctx context.Context) (*state.Lineage, error) {
	var mu sync.Mutex
	var common *state.Lineage
	err := b.eachLineage(ctx, func(part *state.Lineage) {
		mu.Lock()
		defer mu.Unlock()
		if common == nil {
			common = &state.Lineage{}
			common.Add(part.Stamps...)
		}
		common.Intersect(*part)
	})
	return common, err
}

func (b *Bot) extendLineage(ctx context.Context, stamps ...state.Stamp) error {
	return b.eachLineage(ctx, func(lineage *state.Lineage) { lineage.Add(stamps...) })
}

// checkDescent fails with ErrNotDescended unless nothing would be lost with an earlier backup.
func (b *Bot) checkDescent(ctx context.Context, lineage *state.Lineage, earlier io.ReadSeeker) error {
	header, _, err := openBackup(earlier)
	if err != nil || lineage.Has(header.Stamp) {
		return err
	}
	then := state.Progress{}
	communities, err := readParts(earlier, func(part store.Dump) error { return b.lineup.NoteProgress(then, part) })
	switch {
	case err != nil:
		return fmt.Errorf("%w, as far as can be told: %w", ErrNotDescended, err)
	case communities == 0:
		return nil
	case lineage.Excludes(header.Stamp):
		return fmt.Errorf("%w (made %s, communities: %d)", ErrNotDescended, header.Stamp.Time().Format(time.RFC3339), communities)
	}
	// The lineage cannot tell, so the data has to.
	now := state.Progress{}
	if err := b.walk(ctx, func(dump store.Dump) error { return b.lineup.NoteProgress(now, dump) }); err != nil {
		return err
	}
	if !now.Covers(then) {
		return fmt.Errorf("%w, which has players or rounds that the store lacks (communities: %d)", ErrNotDescended, communities)
	}
	return nil
}
