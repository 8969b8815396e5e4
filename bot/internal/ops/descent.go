package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"golang.org/x/sync/errgroup"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/process/peers"
	"croupier/store"
)

var (
	// ErrNotDescended means that an earlier backup may hold play which the store does not.
	ErrNotDescended = errors.New("does not descend from that backup")
	// ErrBackupLarger comes with ErrNotDescended if that backup holds more than the store.
	ErrBackupLarger = errors.New("the backup holds more")
)

const (
	lineagePrefix = peers.Prefix + "lineage-"
	// One copy of the deletions is enough, since to lose it makes backups more careful and not less.
	deletionsCommunity = peers.Prefix + "deletions"
)

// eachLineage runs a transaction on every copy of the lineage. Each part of the store that can be lost alone has one.
func (d *Data) eachLineage(ctx context.Context, change func(*Lineage)) error {
	const atOnce = 16
	communities := []string{lineagePrefix + "0"}
	if partitioned, ok := d.communities.Store.(store.Partitioned); ok {
		communities = partitioned.OnePerPartition(lineagePrefix)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, community := range communities {
		group.Go(func() error {
			return d.communities.Run(ctx, state.Scope{Community: community, Keys: []string{LineageKey}}, func(tx *state.Tx) error {
				change(LineageOf(tx))
				return nil
			})
		})
	}
	return group.Wait()
}

// lineage returns the backups that every part of the store descends from.
func (d *Data) lineage(ctx context.Context) (*Lineage, error) {
	var mu sync.Mutex
	var common *Lineage
	err := d.eachLineage(ctx, func(part *Lineage) {
		mu.Lock()
		defer mu.Unlock()
		if common == nil {
			common = &Lineage{}
			common.Add(part.Stamps...)
		}
		common.Intersect(*part)
	})
	return common, err
}

func (d *Data) extendLineage(ctx context.Context, stamps ...Stamp) error {
	return d.eachLineage(ctx, func(lineage *Lineage) { lineage.Add(stamps...) })
}

// deletions adds to the list of what was deleted on purpose, and returns it.
func (d *Data) deletions(ctx context.Context, added ...Deletion) (latest []Deletion, err error) {
	err = d.communities.Run(ctx, state.Scope{Community: deletionsCommunity, Keys: []string{DeletionsKey}}, func(tx *state.Tx) error {
		DeletionsOf(tx).Add(added...)
		latest = DeletionsOf(tx).Latest
		return nil
	})
	return latest, err
}

// noteDeleted keeps backups from taking deletions for losses. It cannot fail them, since a full store must let data go.
func (d *Data) noteDeleted(ctx context.Context, subjects ...Subject) {
	var added []Deletion
	for _, subject := range subjects {
		added = append(added, NewDeletion(subject, d.process.Now()))
	}
	if _, err := d.deletions(ctx, added...); err != nil {
		d.process.Log.Warn("a deletion could not be noted, so earlier backups will not be replaced", "error", err)
	}
}

// checkDescent fails with ErrNotDescended unless nothing would be lost with an earlier backup.
func (d *Data) checkDescent(ctx context.Context, lineage *Lineage, now Progress, earlier io.ReadSeeker) error {
	header, _, err := openBackup(earlier)
	if err != nil {
		return err
	}
	deletions, err := d.deletions(ctx)
	if err != nil {
		return err
	}
	then := Progress{}
	communities, unread := readParts(earlier, func(part store.Dump) error { return then.Note(d.communities.Schema, part) })
	then.Omit(DeletedSince(header.Deletions, deletions))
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
