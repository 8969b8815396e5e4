package main

import (
	"context"

	"croupier/config"
	"croupier/internal/server"
)

func (c *checkup) checkTelegram(ctx context.Context, settings config.Config) {
	identity, err := server.NewTelegram(settings, nil, nil).Identify(ctx)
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
