package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"croupier/bot"
	"croupier/cmd/croupier/server"
	"croupier/config"
)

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
		return failed(s.Run(command.Context()))
	})
}
