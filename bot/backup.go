package bot

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"croupier/bot/internal/state"
	"croupier/store"
)

// backupLine is one line of a backup, which is gzipped JSON lines: the format, each community, then the count.
type backupLine struct {
	Format int `json:"croupier_backup,omitempty"`
	*store.Dump
	End *int `json:"end,omitempty"`
}

// Backup writes every community, each as it stood at one instant, and returns how many there were.
func (b *Bot) Backup(ctx context.Context, w io.Writer) (int, error) {
	zipped := gzip.NewWriter(w)
	lines := json.NewEncoder(zipped)
	communities := 0
	if err := lines.Encode(backupLine{Format: state.Format}); err != nil {
		return 0, err
	}
	err := b.walk(ctx, func(dump store.Dump) error {
		communities++
		return lines.Encode(backupLine{Dump: &dump})
	})
	if err != nil {
		return 0, err
	}
	return communities, errors.Join(lines.Encode(backupLine{End: &communities}), zipped.Close())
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
