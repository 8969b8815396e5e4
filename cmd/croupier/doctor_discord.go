package main

import (
	"context"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"croupier/adapters/discord"
	"croupier/bot"
	"croupier/cmd/croupier/server"
	"croupier/config"
)

// checkDiscord only reads, and never logs in to the gateway, so it is safe beside a running bot.
func (c *checkup) checkDiscord(ctx context.Context, settings config.Config) {
	adapter := server.NewDiscord(settings, nil, nil)
	app, err := adapter.Identify(ctx)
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
	case key != "":
		c.checkRoute(ctx, publicRoute{
			setting: "the interactions endpoint",
			address: app.Endpoint,
			serves:  "the bot, so Discord's commands do not arrive",
			refusal: discord.WrongSignature,
			advice:  "have the proxy pass the Developer Portal's address to /discord on CROUPIER_LISTEN",
		})
	}
	c.checkDiscordCommands(ctx, adapter, app)
	c.checkDiscordUserInstall(app)
	if settings.DiscordPublicKey == nil {
		c.checkDiscordGateway(ctx, adapter, max(settings.DiscordShards.Total, 1))
	}
}

// checkDiscordCommands only warns of missing commands, since they are always missing before the first start.
func (c *checkup) checkDiscordCommands(ctx context.Context, adapter *discord.Adapter, app discord.Application) {
	const remedy = "; serve registers them when it starts, and its log says why if it cannot"
	menu := bot.New(bot.Options{}).Menus()[0].InForms()
	switch missing, err := adapter.MissingCommands(ctx, app, menu); {
	case err != nil:
		c.fail("could not list the slash commands: " + err.Error())
	case len(missing) == len(menu.Commands):
		c.warn("the slash commands are not registered" + remedy)
	case len(missing) > 0:
		c.warn("some slash commands are not registered (" + strings.Join(missing, ", ") + ")" + remedy)
	default:
		c.ok("the slash commands are registered")
	}
}

// checkDiscordUserInstall gives no warning, since the bot is whole without it.
func (c *checkup) checkDiscordUserInstall(app discord.Application) {
	if app.UserInstallable() {
		c.ok("user install is on; add it to an account: " + app.UserInvite())
		return
	}
	c.ok("user install is off; to offer the commands that need no table in any chat, " +
		"tick User Install under Installation in the Developer Portal and restart serve")
}

func (c *checkup) checkDiscordGateway(ctx context.Context, adapter *discord.Adapter, shards int) {
	gateway, err := adapter.InspectGateway(ctx)
	if err != nil {
		c.fail("could not ask for the Discord gateway: " + err.Error())
		return
	}
	if gateway.Unreachable != nil {
		c.fail("the Discord gateway is down or out of reach: " + gateway.Unreachable.Error())
	} else {
		c.ok("the Discord gateway answers")
	}

	ration := gateway.Ration
	left := fmt.Sprintf("%d of %d are left, for %s more", ration.Left, ration.Total, ration.RefillIn.Round(time.Minute))
	switch {
	case ration.Spent:
		c.fail("the day's ration of Discord logins is spent (" + left + "); look for a process that keeps restarting")
	case ration.Pause > 0:
		c.warn(fmt.Sprintf("the day's ration of Discord logins is low (%s), so each login waits %s", left, ration.Pause.Round(time.Second)))
	default:
		c.ok("Discord logins: " + left)
	}
	if gateway.Shards > shards {
		c.warn(fmt.Sprintf("Discord recommends %d shards, and CROUPIER_DISCORD_SHARDS gives %d", gateway.Shards, shards))
	}
}
