package main

import (
	"errors"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"croupier/bot"
	"croupier/cmd/croupier/server"
	"croupier/config"
)

// heapHeadroom is how far the heap may grow between collections, in percent. Go's own 100 is more than a busy server needs,
// since much of its heap is packed records, which the collector does not have to read.
const heapHeadroom = 50

func (p process) serveCommand() *cobra.Command {
	command := &cobra.Command{Use: "serve", Short: "Run the bot on every platform that has a token", Args: cobra.NoArgs}
	return p.configured(command, func(command *cobra.Command, settings config.Config, _ []string) error {
		s, err := server.New(server.Options{
			Settings: settings,
			Bot:      bot.Options{Log: server.NewLog(p.stderr, settings)},
			Version:  currentVersion(),
		})
		if errors.Is(err, server.ErrNoToken) {
			if slips := p.misplacedTokens(command, settings); len(slips) > 0 {
				return errors.New("no token: " + strings.Join(slips, ". "))
			}
		}
		if err != nil {
			return err
		}
		if os.Getenv("GOGC") == "" {
			debug.SetGCPercent(heapHeadroom)
		}
		return failed(s.Run(command.Context()))
	})
}
