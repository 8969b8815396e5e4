package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"croupier/bot"
	"croupier/cmd/croupier/server"
	"croupier/config"
	"croupier/store/bolt"
)

func (p process) restoreCommand() *cobra.Command {
	command := &cobra.Command{Use: "restore FILE", Short: "Load a backup, with every serve stopped", Args: oneFile}
	force := command.Flags().Bool("force", false, "replace the data that is there")
	return p.configured(command, func(command *cobra.Command, settings config.Config, args []string) error {
		return p.restore(command.Context(), settings, args[0], *force)
	}, storeVariables...)
}

func (p process) restore(ctx context.Context, settings config.Config, path string, force bool) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	load := func(b *bot.Bot) error {
		communities, err := b.Restore(ctx, file, force)
		if errors.Is(err, bot.ErrStoreUnread) || errors.Is(err, bot.ErrPartlyRestored) {
			return failure{err}
		}
		if err == nil {
			fmt.Fprintf(p.stdout, "restored from %s (communities: %d)\n", path, communities)
		}
		return err
	}
	release, err := server.KeepServeOut(ctx, settings)
	if err != nil {
		return err
	}
	defer release()
	err = withBot(ctx, settings, load)
	if !force || !errors.Is(err, bolt.ErrDamaged) {
		return err
	}
	if err := p.setDamagedFileAside(settings, file); err != nil {
		return err
	}
	return withBot(ctx, settings, load)
}

// setDamagedFileAside moves the data file only if the backup is fit to take its place.
func (p process) setDamagedFileAside(settings config.Config, backup io.ReadSeeker) error {
	if err := bot.New(bot.Options{}).CheckBackup(backup); err != nil {
		return err
	}
	path, err := settings.DataPath(server.DataFile)
	if err != nil {
		return err
	}
	// Creating the name first keeps it from being that of an earlier damaged file.
	aside, err := os.CreateTemp(filepath.Dir(path), "damaged-*.db")
	if err != nil {
		return failure{err}
	}
	if err := errors.Join(aside.Close(), os.Rename(path, aside.Name())); err != nil {
		return failure{err}
	}
	fmt.Fprintln(p.stdout, "the damaged data file is kept as", aside.Name())
	return nil
}
