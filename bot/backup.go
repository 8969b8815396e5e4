package bot

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/ops"
	"croupier/store"
)

// backupHeader is the first line of a backup, which is gzipped JSON lines.
type backupHeader struct {
	Format int `json:"croupier_backup"`
	// Stamp is 0 if the store could not note it, or the release that made the backup had none.
	Stamp ops.Stamp `json:"stamp,omitempty"`
	// Lineage is what a store descends from once the backup has been restored to it.
	Lineage []ops.Stamp `json:"lineage,omitempty"`
	// Deletions are those from before the backup, which do not account for anything in it going missing.
	Deletions []ops.Deletion `json:"deletions,omitempty"`
}

// backupEnd is the last line, which follows one for each community.
type backupEnd struct {
	Communities int `json:"end"`
}

// Backup writes every community, each as it stood at one instant, and returns how many there were.
func (b *Bot) Backup(ctx context.Context, w io.Writer) (int, error) { return b.BackupOver(ctx, w, nil) }

// BackupOver is Backup for a file that is to replace an earlier one, which may be nil. It fails with ErrNotDescended
// if the store has lost data or been taken back to an older state since then, or is another store.
func (b *Bot) BackupOver(ctx context.Context, w io.Writer, earlier io.ReadSeeker) (int, error) {
	header := backupHeader{Format: state.Format, Stamp: ops.NewStamp(b.options.Now())}
	// The stamp goes first, so that a loss at any later moment takes it along.
	if b.extendLineage(ctx, header.Stamp) != nil {
		// A store that is full or read-only needs its backup all the more.
		header.Stamp = 0
	}
	before, err := b.lineage(ctx)
	if err == nil {
		header.Deletions, err = b.deletions(ctx)
	}
	if err != nil {
		return 0, err
	}
	header.Lineage = before.Stamps
	written := ops.Progress{}
	communities, err := b.writeBackup(ctx, w, header, func(dump store.Dump) {
		if earlier != nil {
			_ = written.Note(b.modules.Schema, dump) // A damaged record must not keep the rest from being backed up.
		}
	})
	if err != nil {
		return 0, err
	}
	after, err := b.lineage(ctx)
	if err == nil && len(before.Stamps) > 0 && !after.Has(before.Stamps[len(before.Stamps)-1]) {
		err = errors.New("the store lost data while it was being backed up")
	}
	if err == nil && earlier != nil {
		err = b.checkDescent(ctx, before, written, earlier)
	}
	return communities, err
}

func (b *Bot) writeBackup(ctx context.Context, w io.Writer, header backupHeader, note func(store.Dump)) (int, error) {
	zipped := gzip.NewWriter(w)
	lines := json.NewEncoder(zipped)
	communities := 0
	if err := lines.Encode(header); err != nil {
		return 0, err
	}
	err := b.walk(ctx, func(dump store.Dump) error {
		communities++
		note(dump)
		return lines.Encode(dump)
	})
	if err != nil {
		return 0, err
	}
	return communities, errors.Join(lines.Encode(backupEnd{Communities: communities}), zipped.Close())
}

// walk visits every community, leaving out the processes' own records.
func (b *Bot) walk(ctx context.Context, visit func(store.Dump) error) error {
	return b.options.Store.Walk(ctx, func(dump store.Dump) error {
		if !isCommunity(dump) {
			return nil
		}
		return visit(dump)
	})
}

func isCommunity(dump store.Dump) bool {
	return !strings.HasPrefix(dump.Community, processPrefix) && len(dump.Records) > 0
}
