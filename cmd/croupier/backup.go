package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"croupier/bot"
)

func (p process) backupCommand() *cobra.Command {
	command := &cobra.Command{Use: "backup FILE", Short: "Write all the data to a file", Args: oneFile}
	return p.onStore(command, func(ctx context.Context, b *bot.Bot, args []string) error { return p.backup(ctx, b, args[0]) })
}

func (p process) backup(ctx context.Context, b *bot.Bot, path string) error {
	// An earlier backup of the same name lasts until this one is whole.
	file, err := os.CreateTemp(filepath.Dir(path), ".croupier-backup-")
	if err != nil {
		return fmt.Errorf("cannot write to %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(file.Name())
	communities, err := writeReplacement(ctx, b, file, path)
	if err := errors.Join(err, failed(file.Sync()), failed(file.Close())); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return failure{err}
	}
	fmt.Fprintf(p.stdout, "saved to %s (communities: %d)\n", path, communities)
	return nil
}

// writeReplacement writes a backup that may take the place of whatever is at a path.
func writeReplacement(ctx context.Context, b *bot.Bot, w io.Writer, path string) (communities int, err error) {
	earlier, err := openEarlier(path)
	if err != nil {
		return 0, err
	}
	if earlier != nil {
		defer earlier.Close()
	}
	communities, err = b.BackupOver(ctx, w, earlier)
	if errors.Is(err, bot.ErrNotDescended) {
		err = fmt.Errorf("%s is kept: %w. Check REDIS_URL, CROUPIER_REDIS_PREFIX and CROUPIER_DATA. "+
			"To go on from the store's data, move the file away and back up again", path, err)
	}
	if errors.Is(err, bot.ErrBackupLarger) {
		err = fmt.Errorf("%w. To give that data up for the file's, stop serve and run `croupier restore --force %s`", err, path)
	}
	return communities, failed(err)
}

// openEarlier returns the backup that a new one would replace, or nil. It keeps a slip of the path from replacing
// anything else, such as the data file.
func openEarlier(path string) (io.ReadSeekCloser, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if info.Mode().IsRegular() {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		if bot.IsBackup(file) {
			return file, nil
		}
		_ = file.Close() // It has only been read.
	}
	return nil, fmt.Errorf("%s exists and is not a backup; choose another name", path)
}
