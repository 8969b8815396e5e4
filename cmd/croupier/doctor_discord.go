package main

import (
	"context"
	"encoding/hex"

	"croupier/config"
	"croupier/internal/server"
)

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
