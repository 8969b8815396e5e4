package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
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
			return d.communities.Update(ctx, state.Scope{Community: community, Keys: []string{lineageKey}}, func(tx *state.Tx) {
				change(state.Open[Lineage](tx, lineageKey))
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
			common = &Lineage{Stamps: slices.Clone(part.Stamps)}
		}
		common.Stamps = slices.DeleteFunc(common.Stamps, func(stamp Stamp) bool { return !part.Has(stamp) })
	})
	return common, err
}

func (d *Data) extendLineage(ctx context.Context, stamps ...Stamp) error {
	return d.eachLineage(ctx, func(lineage *Lineage) { lineage.Stamps = appendWithin(stampsKept, lineage.Stamps, stamps) })
}

// deletions adds to the list of what was deleted on purpose, and returns it.
func (d *Data) deletions(ctx context.Context, added ...Deletion) (latest []Deletion, err error) {
	err = d.communities.Update(ctx, state.Scope{Community: deletionsCommunity, Keys: []string{deletionsKey}}, func(tx *state.Tx) {
		list := state.Open[Deletions](tx, deletionsKey)
		list.Latest = appendWithin(deletionsKept, list.Latest, added)
		latest = list.Latest
	})
	return latest, err
}

// noteDeleted keeps backups from taking a deletion for a loss. It cannot fail that, since a full store must let data go.
func (d *Data) noteDeleted(ctx context.Context, subject Subject) {
	if _, err := d.deletions(ctx, Deletion{Of: subject, At: newStamp(d.process.Now())}); err != nil {
		d.process.Log.Warn("a deletion could not be noted, so earlier backups will not be replaced", "error", err)
	}
}

// appendWithin adds to a list, and forgets the oldest to make room.
func appendWithin[T any](most int, list, added []T) []T {
	list = append(list, added...)
	return list[max(0, len(list)-most):]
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
	then.Omit(deletedSince(header.Deletions, deletions))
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
