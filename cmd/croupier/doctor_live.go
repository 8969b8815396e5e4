package main

import (
	"context"
	"io"
	"net/http"
	"strings"
	"time"

	"croupier/adapters/telegram"
	"croupier/config"
)

const proxyAdvice = "have the proxy pass that address to /web/ on CROUPIER_LISTEN, and start serve with CROUPIER_WEB_URL set"

// checkLiveTable asks for a feed with no session, which only the live table refuses in its own words.
// It only warns of no answer, which is normal before a first start.
func (c *checkup) checkLiveTable(ctx context.Context, settings config.Config) {
	if settings.WebURL == "" {
		c.ok("the live table is off; CROUPIER_WEB_URL turns it on")
		return
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, settings.WebURL+"feed", nil)
	if err != nil {
		c.fail("CROUPIER_WEB_URL: " + err.Error())
		return
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		c.warn("nothing answers at CROUPIER_WEB_URL (" + err.Error() + "); " + proxyAdvice)
		return
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<10)) // A body that is cut short is not the live table's.
	switch {
	case strings.Contains(string(body), `"bad-link"`):
		c.ok("the live table answers at " + settings.WebURL)
	case response.StatusCode >= http.StatusInternalServerError:
		c.warn("CROUPIER_WEB_URL answers " + response.Status + ", so no bot is running behind it; " + proxyAdvice)
	default:
		c.fail("CROUPIER_WEB_URL answers " + response.Status + ", and not as the live table; " + proxyAdvice)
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
