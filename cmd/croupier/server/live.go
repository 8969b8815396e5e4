package server

import (
	"context"
	"net/http"

	"croupier/adapters/discord"
	"croupier/adapters/telegram"
	"croupier/adapters/web"
)

// maxPages is how many live pages one process keeps open.
const maxPages = 10_000

// newDoor returns the way to the live table from each platform that is served.
func newDoor(options Options, platforms map[string]platform) *web.Door {
	// Each is nil without its token.
	servers, _ := platforms[discord.Platform].(web.Discord)
	miniApp, _ := platforms[telegram.Platform].(web.Telegram)
	return web.NewDoor(web.DoorOptions{
		URL:           options.Settings.WebURL,
		DiscordToken:  options.Settings.DiscordToken,
		TelegramToken: options.Settings.TelegramToken,
		Discord:       servers,
		Telegram:      miniApp,
		Now:           options.Bot.Now,
	})
}

// addSite puts the live table on its routes.
func addSite(routes *http.ServeMux, options web.SiteOptions) *web.Site {
	options.MaxPages = maxPages
	site := web.NewSite(options)
	routes.Handle("/web", site)
	routes.Handle("/web/", site)
	return site
}

// closeSite ends the feeds when the context ends. The HTTP server does not know of them.
func closeSite(ctx context.Context, site *web.Site) error {
	<-ctx.Done()
	site.Close()
	return nil
}
