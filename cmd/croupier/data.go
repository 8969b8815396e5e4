package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"croupier/bot"
	"croupier/config"
	"croupier/internal/server"
)

// onStore makes a command that works on the server's data. A data file must exist already.
func (p process) onStore(command *cobra.Command, run func(context.Context, *bot.Bot, []string) error) *cobra.Command {
	return p.configured(command, func(command *cobra.Command, settings config.Config, args []string) error {
		if path, err := settings.DataPath(server.DataFile); err == nil && settings.RedisURL == "" {
			if _, err := os.Stat(path); err != nil {
				return fmt.Errorf("there is no data to read; set REDIS_URL or CROUPIER_DATA as for serve (%w)", err)
			}
		}
		return withBot(command.Context(), settings, func(b *bot.Bot) error { return run(command.Context(), b, args) })
	}, storeVariables...)
}

// withBot opens the server's data for as long as run takes.
func withBot(ctx context.Context, settings config.Config, run func(*bot.Bot) error) error {
	data, err := server.OpenStore(settings)
	if err != nil {
		return err
	}
	defer data.Close()
	b := bot.New(bot.Options{Store: data})
	if err := b.Ready(ctx); err != nil {
		return failure{err}
	}
	return run(b)
}

func (p process) auditCommand() *cobra.Command {
	command := &cobra.Command{Use: "audit", Short: "Check that every community's chips add up", Args: cobra.NoArgs}
	return p.onStore(command, func(ctx context.Context, b *bot.Bot, _ []string) error {
		communities, wallets, faulty := 0, 0, 0
		err := b.Audit(ctx, func(account bot.Account) {
			communities, wallets = communities+1, wallets+len(account.Balances)
			if len(account.Faults) > 0 {
				faulty++
				fmt.Fprintf(p.stdout, "%s: %s\n", account.Community, strings.Join(account.Faults, "; "))
			}
		})
		if err == nil && faulty > 0 {
			err = fmt.Errorf("%d of %d communities failed the audit", faulty, communities)
		}
		if err == nil {
			fmt.Fprintf(p.stdout, "ok: wallets + stakes + house = chips issued (communities: %d, wallets: %d)\n", communities, wallets)
		}
		return failed(err)
	})
}

func oneFile(command *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("name one file: croupier %s", command.Use)
	}
	return nil
}

func (p process) backupCommand() *cobra.Command {
	command := &cobra.Command{Use: "backup FILE", Short: "Write all the data to a file", Args: oneFile}
	return p.onStore(command, func(ctx context.Context, b *bot.Bot, args []string) error {
		if err := mayOverwrite(args[0]); err != nil {
			return err
		}
		// An earlier backup of the same name lasts until this one is whole.
		file, err := os.CreateTemp(filepath.Dir(args[0]), ".croupier-backup-")
		if err != nil {
			return fmt.Errorf("cannot write to %s: %w", args[0], errors.Unwrap(err))
		}
		defer os.Remove(file.Name())
		communities, err := b.Backup(ctx, file)
		if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
			err = os.Rename(file.Name(), args[0])
		}
		if err == nil {
			fmt.Fprintf(p.stdout, "saved to %s (communities: %d)\n", args[0], communities)
		}
		return failed(err)
	})
}

// mayOverwrite keeps a slip of the path from replacing anything but an earlier backup, such as the data file.
func mayOverwrite(path string) error {
	info, err := os.Stat(path)
	if err != nil || info.Mode().IsRegular() && info.Size() == 0 {
		return nil // a path that cannot be written is reported by the attempt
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
