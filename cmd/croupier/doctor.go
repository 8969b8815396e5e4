package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"croupier/cmd/croupier/server"
	"croupier/config"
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
	ready := command.Flags().Bool("ready", false, "only ask the running serve whether it is ready")
	adopt := command.Flags().Bool("adopt", false, "hand the data in Redis over to the bot whose tokens are set")
	try := command.Flags().String("try", "", "post, edit and delete a table in this `CHAT` (an id, a link or an @name), and wait for a press")
	command.MarkFlagsMutuallyExclusive("ready", "adopt", "try")
	return p.configured(command, func(command *cobra.Command, settings config.Config, _ []string) error {
		ctx, cancel := context.WithTimeout(command.Context(), 30*time.Second)
		defer cancel()
		c := &checkup{out: p.stdout}
		switch {
		case command.Flags().Changed("try"):
			run, err := newTrialRun(c, settings, *try)
			if err != nil {
				return err
			}
			// It waits for a person, so each of its steps has a time limit of its own.
			run.perform(command.Context())
		case *ready:
			c.checkReady(ctx, settings)
		case *adopt:
			c.adopt(ctx, settings)
		default:
			if override := settings.DataOverride(); override != "" {
				c.warn(override)
			}
			c.checkStore(ctx, settings)
			c.checkTokens(ctx, settings)
			for _, slip := range p.misplacedTokens(command, settings) {
				c.warn(slip)
			}
			c.checkLiveTable(ctx, settings)
		}
		if c.failures > 0 {
			return failure{fmt.Errorf("checks failed: %d", c.failures)}
		}
		return nil
	})
}

func (c *checkup) checkTokens(ctx context.Context, settings config.Config) {
	if settings.TelegramToken != "" {
		c.checkTelegram(ctx, settings)
	}
	if settings.DiscordToken != "" {
		c.checkDiscord(ctx, settings)
	}
	if settings.TelegramToken == "" && settings.DiscordToken == "" {
		c.fail(server.ErrNoToken.Error())
	}
}

// adopt checks the tokens first, so that a slip in one cannot lock the real bot out.
func (c *checkup) adopt(ctx context.Context, settings config.Config) {
	if settings.RedisURL == "" {
		c.fail("--adopt needs REDIS_URL; a data file serves whichever bot opens it")
		return
	}
	c.checkTokens(ctx, settings)
	if c.failures > 0 {
		return
	}
	if err := server.Adopt(ctx, settings); err != nil {
		c.fail(err.Error())
		return
	}
	c.ok("the data in Redis now belongs to this bot")
}
