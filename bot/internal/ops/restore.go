package ops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/process"
	"croupier/store"
)

var (
	// ErrNotEmpty refuses a restore over existing data.
	ErrNotEmpty = errors.New("the store already holds data; add --force to replace all of it")
	// ErrStoreUnread says that Restore failed through no fault of the backup, and before it changed anything.
	ErrStoreUnread = errors.New("the store could not be read, so nothing was restored")
	// ErrPartlyRestored is the only error of Restore after which the store has changed.
	ErrPartlyRestored = errors.New("the restore stopped part way; run it again with --force")
)

// IsBackup reports whether a file starts as a backup that this release can read.
func IsBackup(r io.ReadSeeker) bool {
	_, _, err := openBackup(r)
	return err == nil
}

// CheckBackup reads all of a backup, and returns why Restore would refuse it. It does not use the store.
func (d *Data) CheckBackup(r io.ReadSeeker) error {
	return d.newLoader(r).check()
}

// Restore writes a backup to the store, after checking all of it, and returns how many communities it has. It refuses
// a store that holds data unless force is set. No bot may be using the store.
func (d *Data) Restore(ctx context.Context, r io.ReadSeeker, force bool) (int, error) {
	backup := d.newLoader(r)
	if err := backup.check(); err != nil {
		return 0, err
	}
	var lineages, others []string
	err := d.communities.Store.Walk(ctx, func(dump store.Dump) error {
		if !force && process.IsCommunity(dump) {
			return ErrNotEmpty
		}
		if strings.HasPrefix(dump.Community, lineagePrefix) {
			lineages = append(lineages, dump.Community)
		} else {
			others = append(others, dump.Community)
		}
		return d.refuseNewer(dump)
	})
	switch {
	case errors.Is(err, ErrNotEmpty), errors.As(err, new(*state.NewerError)):
		return 0, err
	case err != nil:
		return 0, fmt.Errorf("%w: %w", ErrStoreUnread, err)
	}
	restored, err := d.replaceAll(ctx, lineages, others, backup)
	if err != nil {
		return 0, fmt.Errorf("%w: %w", ErrPartlyRestored, err)
	}
	return restored, nil
}

// refuseNewer keeps a restore from replacing what a later release has written. Damaged records may be replaced.
func (d *Data) refuseNewer(dump store.Dump) error {
	for _, err := range d.decodeInParts(dump) {
		if errors.As(err, new(*state.NewerError)) {
			return err
		}
	}
	return nil
}

// replaceAll drops the lineage first and writes it last, so that data which is partly restored replaces no backup.
func (d *Data) replaceAll(ctx context.Context, lineages, others []string, backup *loader) (int, error) {
	if err := d.communities.Store.Drop(ctx, lineages...); err != nil {
		return 0, err
	}
	for some := range slices.Chunk(others, partSize) {
		if err := d.communities.Store.Drop(ctx, some...); err != nil {
			return 0, err
		}
	}
	restored, err := backup.write(ctx)
	if err != nil {
		return 0, err
	}
	header, _, err := openBackup(backup.file)
	if err != nil {
		return 0, err
	}
	if _, err := d.deletions(ctx, header.Deletions...); err != nil {
		return 0, err
	}
	return restored, d.extendLineage(ctx, header.Lineage...)
}
