package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"croupier/adapters/telegram"
	"croupier/adapters/web"
	"croupier/config"
)

func (c *checkup) checkLiveTable(ctx context.Context, settings config.Config) {
	if settings.WebURL == "" {
		c.ok("the live table is off; CROUPIER_WEB_URL turns it on")
		return
	}
	feed := publicRoute{
		setting: "CROUPIER_WEB_URL",
		address: settings.WebURL + "feed",
		serves:  "the live table",
		refusal: `"bad-link"`,
		advice:  "have the proxy pass that address to /web/ on CROUPIER_LISTEN, and start serve with CROUPIER_WEB_URL set",
	}
	if !c.reaches(ctx, feed) {
		return
	}
	c.ok("the live table answers at " + settings.WebURL)
	door := web.NewDoor(web.DoorOptions{DiscordToken: settings.DiscordToken, TelegramToken: settings.TelegramToken})
	if probe := door.Probe(); probe != "" {
		c.checkStream(ctx, feed, probe)
	}
}

// checkStream times the first event of a feed that stays open, which a proxy that buffers never passes on.
func (c *checkup) checkStream(ctx context.Context, feed publicRoute, probe string) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	began := time.Now()
	event := make([]byte, len(web.ProbeEvent))
	response, err := feed.post(ctx, probe)
	if err == nil {
		defer response.Body.Close()
		_, _ = io.ReadFull(response.Body, event) // An event that is cut short is reported below.
	}
	took := time.Since(began).Round(100 * time.Microsecond)
	switch {
	case string(event) == web.ProbeEvent:
		c.ok(fmt.Sprintf("the live table streams; its first event took %s", took))
	case response != nil && response.StatusCode == http.StatusUnauthorized:
		c.fail("the live table refuses this bot's signature; have the proxy pass the Authorization header on, " +
			"and check that the bot behind it has these tokens")
	case response != nil && response.StatusCode != http.StatusOK:
		c.fail("the live table's feed answers " + response.Status + "; " + feed.advice)
	default:
		c.fail(fmt.Sprintf("the live table's feed brought no event in %s, so pages would stay blank; "+
			"have the proxy neither buffer nor compress /web/feed", took))
	}
}

// checkMiniApp cannot compare the addresses, since Telegram says only whether there is one.
func (c *checkup) checkMiniApp(identity telegram.Identity, address string) {
	if identity.HasMiniApp {
		c.ok("Telegram has a Mini App for the bot; its address in @BotFather must be " + address)
	} else {
		c.warn("the bot has no Mini App, so Telegram's tables have no Open live button; in @BotFather choose /mybots, " +
			"Bot Settings, Configure Mini App, give it " + address + " and restart serve")
	}
	if !strings.HasPrefix(address, "https:") {
		c.warn("Telegram opens a Mini App only at an https address, which CROUPIER_WEB_URL is not")
	}
}
