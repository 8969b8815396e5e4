package main

import (
	"context"
	"errors"
	"fmt"

	"croupier/adapters/telegram"
	"croupier/cmd/croupier/server"
	"croupier/config"
)

func (c *checkup) checkTelegram(ctx context.Context, settings config.Config) {
	adapter := server.NewTelegram(settings, nil, nil)
	identity, err := adapter.Identify(ctx)
	if err != nil {
		c.fail(err.Error())
		return
	}
	c.ok("Telegram knows @" + identity.UserName + "; add it to a group: " + identity.Invite())
	if !identity.CanJoinGroups {
		c.fail("the bot may not join groups; send /setjoingroups to @BotFather")
	}
	if !identity.CanReadAllGroupMessages {
		c.warn("privacy mode is on: buttons, replies and /deal@" + identity.UserName + " work, but a bare /deal or a bet with no command may not arrive; " +
			"make the bot a group admin, or send /setprivacy to @BotFather and add it again")
	} else {
		c.ok("privacy mode is off, so bare commands and bets arrive")
	}
	if settings.WebURL != "" {
		c.checkMiniApp(identity, settings.WebURL)
	}
	found, err := adapter.Inspect(ctx)
	if err != nil {
		c.fail(err.Error())
		return
	}
	c.reportTelegram(found, settings.TelegramWebhook != "")
	if settings.TelegramWebhook != "" {
		// Telegram's word is not enough, because it counts any 2xx as a delivery, even a proxy's own.
		c.checkRoute(ctx, publicRoute{
			setting: "CROUPIER_TELEGRAM_WEBHOOK",
			address: settings.TelegramWebhook,
			serves:  "the bot, so Telegram's updates do not arrive",
			refusal: telegram.WrongSecret,
			advice:  "have the proxy pass that address to /telegram on CROUPIER_LISTEN",
		})
	}
}

// reportTelegram cannot tell whether the bot is running, so it only warns of what is normal before a first start.
func (c *checkup) reportTelegram(found telegram.Inspection, hooked bool) {
	switch {
	case errors.Is(found.Fault, telegram.ErrWebhookFailing):
		c.fail("Telegram: " + found.Fault.Error() + "; check that CROUPIER_TELEGRAM_WEBHOOK reaches /telegram on a running bot")
	case found.Fault != nil:
		c.fail("Telegram: " + found.Fault.Error() + "; croupier serve puts that right when it starts")
	case hooked:
		c.ok("the Telegram webhook is set, and has no failed deliveries waiting")
	case found.Waiting > 0:
		c.warn(fmt.Sprintf("Telegram updates waiting: %d; if the bot is running and the number does not fall, its polls are failing", found.Waiting))
	default:
		c.ok("no webhook is in the way of polling, and no Telegram update is waiting")
	}
	if found.Commands == 0 {
		c.warn("the Telegram commands are not registered; croupier serve does that when it starts")
	} else {
		c.ok(fmt.Sprintf("Telegram lists %d commands", found.Commands))
	}
}
