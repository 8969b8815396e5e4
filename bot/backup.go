package bot

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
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

var (
	// ErrNotEmpty refuses a restore over existing data.
	ErrNotEmpty = errors.New("the store already holds data; add --force to replace all of it")
	// ErrPartlyRestored is the only error of Restore after which the store has changed.
	ErrPartlyRestored = errors.New("the restore stopped part way; run it again with --force")
)

// IsBackup reports whether a file starts as a backup that this release can read.
func IsBackup(r io.ReadSeeker) bool {
	_, err := openBackup(r)
	return err == nil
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

// Restore reads a backup twice: to check all of it, and then to write it. No bot may be using the store.
func (b *Bot) Restore(ctx context.Context, r io.ReadSeeker, force bool) (int, error) {
	if _, err := b.readBackup(r, func(store.Change) error { return nil }); err != nil {
		return 0, err
	}
	var existing []string
	err := b.options.Store.Walk(ctx, func(dump store.Dump) error {
		if !force && isCommunity(dump) {
			return ErrNotEmpty
		}
		existing = append(existing, dump.Community)
		if _, err := b.lineup.Read(dump); errors.As(err, new(*state.NewerError)) {
			return err
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	restored, err := b.replaceAll(ctx, existing, r)
	if err != nil {
		return 0, fmt.Errorf("%w: %w", ErrPartlyRestored, err)
	}
	return restored, nil
}

func (b *Bot) replaceAll(ctx context.Context, existing []string, r io.ReadSeeker) (int, error) {
	for _, community := range existing {
		if err := b.options.Store.Drop(ctx, community); err != nil {
			return 0, err
		}
	}
	return b.readBackup(r, func(change store.Change) error {
		return b.options.Store.Commit(ctx, change)
	})
}

func (b *Bot) readBackup(r io.ReadSeeker, visit func(store.Change) error) (int, error) {
	lines, err := openBackup(r)
	if err != nil {
		return 0, err
	}
	for seen := map[string]bool{}; ; {
		var line backupLine
		if err := lines.Decode(&line); err != nil {
			return 0, fmt.Errorf("the backup is cut off or damaged after %d communities: %w", len(seen), err)
		}
		if line.End != nil {
			// Reading to the end has gzip verify its checksum.
			if _, err := lines.Token(); !errors.Is(err, io.EOF) || *line.End != len(seen) {
				return 0, errors.New("the backup is cut off or damaged at its end")
			}
			return len(seen), nil
		}
		if line.Dump == nil || seen[line.Community] || !wellNamed(line.Dump) {
			return 0, fmt.Errorf("the backup is damaged: entry %d is not a community", len(seen)+1)
		}
		seen[line.Community] = true
		contents, err := b.lineup.Read(*line.Dump)
		if err != nil {
			return 0, err
		}
		change, err := contents.Restoration(b.options.Cards)
		if err == nil {
			err = visit(change)
		}
		if err != nil {
			return 0, err
		}
	}
}

func openBackup(r io.ReadSeeker) (*json.Decoder, error) {
	if _, err := r.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return nil, fmt.Errorf("not a croupier backup: %w", err)
	}
	var header backupLine
	lines := json.NewDecoder(unzipped)
	switch err := lines.Decode(&header); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the backup is cut off")
	case err != nil || header.Format < 1:
		return nil, errors.New("not a croupier backup")
	case header.Format > state.Format:
		return nil, state.NewerFormat(header.Format)
	default:
		return lines, nil
	}
}

// wellNamed reports whether both stores can hold every name in a dump.
func wellNamed(dump *store.Dump) bool {
	fits := func(name string) bool { return name != "" && name[0] != '#' && len(name) < 1000 }
	ok := fits(dump.Community) && !strings.Contains(dump.Community, " ") && len(dump.Records) > 0
	for _, record := range dump.Records {
		ok = ok && fits(record.Key)
	}
	for _, board := range dump.Boards {
		for _, entry := range board.Entries {
			ok = ok && fits(board.Name) && entry.Member != "" && len(entry.Member) < 1000
		}
	}
	return ok
}
