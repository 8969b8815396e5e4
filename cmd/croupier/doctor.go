package main

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"croupier/bot"
	"croupier/config"
	"croupier/internal/server"
	"croupier/store/bolt"
	"croupier/store/redis"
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

func (c *checkup) checkTelegram(ctx context.Context, settings config.Config) {
	identity, err := server.NewTelegram(settings, nil).Identify(ctx)
	if err != nil {
		c.fail(err.Error())
		return
	}
	c.ok("Telegram knows @" + identity.Username + "; add it to a group: " + identity.Invite())
	if !identity.CanJoinGroups {
		c.fail("the bot may not join groups; send /setjoingroups to @BotFather")
	}
	if identity.PrivacyMode {
		c.warn("privacy mode is on: buttons, replies and /deal@" + identity.Username + " work, but a bare /deal or a bet with no command may not arrive; " +
			"make the bot a group admin, or send /setprivacy to @BotFather and add it again")
	} else {
		c.ok("privacy mode is off, so bare commands and bets arrive")
	}
}

func (c *checkup) checkDiscord(ctx context.Context, settings config.Config) {
	app, err := server.NewDiscord(settings, nil, nil).Identify(ctx)
	if err != nil {
		c.fail(err.Error())
		return
	}
	c.ok("Discord knows " + app.Name + "; add it to a server: " + app.Invite())
	switch key := hex.EncodeToString(settings.DiscordPublicKey); {
	case key == "" && app.Endpoint != "":
		c.fail("Discord sends interactions to an HTTP endpoint and not the gateway; set CROUPIER_DISCORD_PUBLIC_KEY or clear the endpoint")
	case key != "" && key != app.PublicKey:
		c.fail("CROUPIER_DISCORD_PUBLIC_KEY is not this application's key")
	case key != "" && app.Endpoint == "":
		c.warn("no interactions endpoint is set; with serve running, enter the public URL of /discord in the Developer Portal")
	}
}

func (c *checkup) checkStore(ctx context.Context, settings config.Config) {
	data, err := server.OpenStore(settings)
	if errors.Is(err, bolt.ErrLocked) {
		c.ok("the data file is in use, as it is while serve runs")
		return
	}
	if err == nil {
		defer data.Close()
		err = bot.New(bot.Options{Store: data}).Ready(ctx)
	}
	if err != nil {
		c.fail(err.Error())
	} else if remote, isRedis := data.(*redis.Store); isRedis {
		c.checkRedis(ctx, remote)
	} else {
		path, _ := settings.DataPath(server.DataFile) // it has just been opened
		c.ok("the data is kept in " + path)
	}
}

func (c *checkup) checkRedis(ctx context.Context, data *redis.Store) {
	c.ok("Redis answers")
	masters, err := data.Durability(ctx)
	if err != nil {
		c.warn("Redis does not show its settings; make sure of appendonly yes and maxmemory-policy noeviction yourself")
		return
	}
	for _, master := range slices.Compact(masters) {
		switch {
		case !master.AppendOnly:
			c.fail("Redis has appendonly no, so a crash loses all play since its last snapshot; set appendonly yes")
		case master.Fsync == "always":
			c.ok("Redis has appendonly yes and appendfsync always")
		case master.Fsync == "everysec":
			c.ok("Redis has appendonly yes and appendfsync everysec; a power cut can undo the last second or two")
		default:
			c.warn("Redis has appendfsync no, so a power cut can undo about 30 seconds of play; set everysec or always")
		}
		if strings.HasPrefix(master.Eviction, "allkeys") {
			c.fail("Redis has maxmemory-policy " + master.Eviction + ", which can delete wallets; set noeviction")
		} else {
			c.ok("Redis has maxmemory-policy " + master.Eviction + ", which evicts none of the bot's keys")
		}
	}
}
