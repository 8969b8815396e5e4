package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"croupier/config"
	"croupier/internal/server"
)

// checkup prints findings. A warning is something to know; a failure will stop the bot or lose chips.
type checkup struct {
	out      io.Writer
	failures int
}

func (c *checkup) ok(finding string)   { fmt.Fprintln(c.out, "ok    "+finding) }
func (c *checkup) warn(finding string) { fmt.Fprintln(c.out, "warn  "+finding) }

func (c *checkup) fail(finding string) {
	c.failures++
	fmt.Fprintln(c.out, "FAIL  "+finding)
}

func (p process) doctorCommand() *cobra.Command {
	command := &cobra.Command{Use: "doctor", Short: "Check the tokens and the store, and print the invite links", Args: cobra.NoArgs}
	return p.configured(command, func(command *cobra.Command, settings config.Config, _ []string) error {
		ctx, cancel := context.WithTimeout(command.Context(), 30*time.Second)
		defer cancel()
		c := &checkup{out: p.stdout}
		c.checkStore(ctx, settings)
		if settings.TelegramToken != "" {
			c.checkTelegram(ctx, settings)
		}
		if settings.DiscordToken != "" {
			c.checkDiscord(ctx, settings)
		}
		if settings.TelegramToken == "" && settings.DiscordToken == "" {
			c.fail(server.ErrNoToken.Error())
		}
		if c.failures > 0 {
			return failure{fmt.Errorf("checks failed: %d", c.failures)}
		}
		return nil
	})
}
