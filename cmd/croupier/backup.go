package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"croupier/bot"
)

// maxEmptyBackup is a size in bytes that only a backup with a community in it exceeds.
const maxEmptyBackup = 100

func (p process) backupCommand() *cobra.Command {
	command := &cobra.Command{Use: "backup FILE", Short: "Write all the data to a file", Args: oneFile}
	return p.onStore(command, func(ctx context.Context, b *bot.Bot, args []string) error { return p.backup(ctx, b, args[0]) })
}

func (p process) backup(ctx context.Context, b *bot.Bot, path string) error {
	if err := mayOverwrite(path); err != nil {
		return err
	}
	// An earlier backup of the same name lasts until this one is whole.
	file, err := os.CreateTemp(filepath.Dir(path), ".croupier-backup-")
	if err != nil {
		return fmt.Errorf("cannot write to %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(file.Name())
	communities, err := b.Backup(ctx, file)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return failure{err}
	}
	// A store that has lost its data, or is the wrong one, must not also cost the last good backup.
	if earlier, err := os.Stat(path); communities == 0 && err == nil && earlier.Size() > maxEmptyBackup {
		return failure{fmt.Errorf("the store is empty, so the earlier backup in %s is kept; "+
			"check REDIS_URL, CROUPIER_REDIS_PREFIX and CROUPIER_DATA, or choose another name", path)}
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return failure{err}
	}
	fmt.Fprintf(p.stdout, "saved to %s (communities: %d)\n", path, communities)
	return nil
}

// mayOverwrite keeps a slip of the path from replacing anything but an earlier backup, such as the data file.
func mayOverwrite(path string) error {
	info, err := os.Stat(path)
	if err != nil || info.Mode().IsRegular() && info.Size() == 0 {
		return nil // A path that cannot be written is reported by the attempt.
	}
	if info.Mode().IsRegular() {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		if bot.IsBackup(file) {
			return nil
		}
	}
	return fmt.Errorf("%s exists and is not a backup; choose another name", path)
}
