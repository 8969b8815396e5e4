package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"croupier/bot"
	"croupier/cmd/croupier/server"
	"croupier/config"
)

// storeVariables are the settings that say where the data is.
var storeVariables = []string{"REDIS_URL", "CROUPIER_REDIS_PREFIX", "CROUPIER_DATA"}

// onStore makes a command that works on the server's data. A data file must exist already.
func (p process) onStore(command *cobra.Command, run func(context.Context, *bot.Bot, []string) error) *cobra.Command {
	return p.configured(command, func(command *cobra.Command, settings config.Config, args []string) error {
		if err := findDataFile(settings); err != nil {
			return fmt.Errorf("there is no data to read; set REDIS_URL or CROUPIER_DATA as for serve (%w)", err)
		}
		return withBot(command.Context(), settings, func(b *bot.Bot) error { return run(command.Context(), b, args) })
	}, storeVariables...)
}

// findDataFile fails if the data is to be kept in a file, and there is none.
func findDataFile(settings config.Config) error {
	if settings.RedisURL != "" {
		return nil
	}
	path, err := settings.DataPath(server.DataFile)
	if err == nil {
		_, err = os.Stat(path)
	}
	return err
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

func oneFile(command *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("name one file: croupier %s", command.Use)
	}
	return nil
}
