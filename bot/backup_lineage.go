package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"golang.org/x/sync/errgroup"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/ops"
	"croupier/store"
)

var (
	// ErrNotDescended means that an earlier backup may hold play which the store does not.
	ErrNotDescended = errors.New("does not descend from that backup")
	// ErrBackupLarger comes with ErrNotDescended if that backup holds more than the store.
	ErrBackupLarger = errors.New("the backup holds more")
)

const (
	lineagePrefix = processPrefix + "lineage-"
	// One copy of the deletions is enough, since to lose it makes backups more careful and not less.
	deletionsCommunity = processPrefix + "deletions"
)

// eachLineage runs a transaction on every copy of the lineage. Each part of the store that can be lost alone has one.
func (b *Bot) eachLineage(ctx context.Context, change func(*ops.Lineage)) error {
	const atOnce = 16
	communities := []string{lineagePrefix + "0"}
	if partitioned, ok := b.options.Store.(store.Partitioned); ok {
		communities = partitioned.OnePerPartition(lineagePrefix)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, community := range communities {
		group.Go(func() error {
			return b.runner.Run(ctx, state.Scope{Community: community, Keys: []string{ops.LineageKey}}, func(tx *state.Tx) error {
				change(ops.LineageOf(tx))
				return nil
			})
		})
	}
	return group.Wait()
}

// lineage returns the backups that every part of the store descends from.
func (b *Bot) lineage(ctx context.Context) (*ops.Lineage, error) {
	var mu sync.Mutex
	var common *ops.Lineage
	err := b.eachLineage(ctx, func(part *ops.Lineage) {
		mu.Lock()
		defer mu.Unlock()
		if common == nil {
			common = &ops.Lineage{}
			common.Add(part.Stamps...)
		}
		common.Intersect(*part)
	})
	return common, err
}

func (b *Bot) extendLineage(ctx context.Context, stamps ...ops.Stamp) error {
	return b.eachLineage(ctx, func(lineage *ops.Lineage) { lineage.Add(stamps...) })
}

// deletions adds to the list of what was deleted on purpose, and returns it.
func (b *Bot) deletions(ctx context.Context, added ...ops.Deletion) (latest []ops.Deletion, err error) {
	err = b.runner.Run(ctx, state.Scope{Community: deletionsCommunity, Keys: []string{ops.DeletionsKey}}, func(tx *state.Tx) error {
		ops.DeletionsOf(tx).Add(added...)
		latest = ops.DeletionsOf(tx).Latest
		return nil
	})
	return latest, err
}

// noteDeleted keeps backups from taking deletions for losses. It cannot fail them, since a full store must let data go.
func (b *Bot) noteDeleted(ctx context.Context, subjects ...ops.Subject) {
	var added []ops.Deletion
	for _, subject := range subjects {
		added = append(added, ops.NewDeletion(subject, b.options.Now()))
	}
	if _, err := b.deletions(ctx, added...); err != nil {
		b.options.Log.Warn("a deletion could not be noted, so earlier backups will not be replaced", "error", err)
	}
}

// checkDescent fails with ErrNotDescended unless nothing would be lost with an earlier backup.
func (b *Bot) checkDescent(ctx context.Context, lineage *ops.Lineage, now ops.Progress, earlier io.ReadSeeker) error {
	header, _, err := openBackup(earlier)
	if err != nil {
		return err
	}
	deletions, err := b.deletions(ctx)
	if err != nil {
		return err
	}
	then := ops.Progress{}
	communities, unread := readParts(earlier, func(part store.Dump) error { return then.Note(b.modules.Schema, part) })
	then.Omit(ops.DeletedSince(header.Deletions, deletions))
	var descends bool
	switch {
	case lineage.Has(header.Stamp):
		// A loss may have spared the lineage.
		descends = now.Includes(then)
	case unread != nil:
		return fmt.Errorf("the store's data %w, as far as can be told: %w", ErrNotDescended, unread)
	case lineage.Excludes(header.Stamp):
		descends = communities == 0
	default:
		// The lineage cannot tell, so the data has to.
		descends = now.Covers(then)
	}
	if descends {
		return nil
	}
	err = fmt.Errorf("the store's data (%s) %w (%s)", now.Size(), ErrNotDescended, then.Size())
	if then.Size().Exceeds(now.Size()) {
		return fmt.Errorf("%w, and %w", err, ErrBackupLarger)
	}
	return err
}
