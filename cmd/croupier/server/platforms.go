package server

import (
	"log/slog"
	"net/http"
	"time"

	"croupier/adapters/discord"
	"croupier/adapters/telegram"
	"croupier/bot/chat"
	"croupier/config"
)

// platform is an adapter that can also take deliveries over HTTP.
type platform interface {
	chat.Adapter
	http.Handler
	// Ready returns why updates cannot arrive, or nil. Its error is shown to anyone who asks /readyz.
	Ready() error
}

// newPlatforms returns the platforms that have a token, by name.
func newPlatforms(options Options) map[string]platform {
	platforms := map[string]platform{}
	if options.Settings.DiscordToken != "" {
		platforms[discord.Platform] = NewDiscord(options.Settings, options.Bot.Log, options.Bot.Now)
	}
	if options.Settings.TelegramToken != "" {
		platforms[telegram.Platform] = NewTelegram(options.Settings, options.Bot.Log, options.Bot.Now)
	}
	return platforms
}

// NewDiscord returns the adapter that the settings describe. The log and the clock may be nil.
func NewDiscord(settings config.Config, log *slog.Logger, now func() time.Time) *discord.Adapter {
	return discord.New(discord.Options{
		Token:      settings.DiscordToken,
		API:        settings.DiscordAPI,
		PublicKey:  settings.DiscordPublicKey,
		FirstShard: settings.DiscordShards.First,
		LastShard:  settings.DiscordShards.Last,
		Shards:     settings.DiscordShards.Total,
		Log:        log,
		Now:        now,
	})
}

// NewTelegram returns the adapter that the settings describe. The log and the clock may be nil.
func NewTelegram(settings config.Config, log *slog.Logger, now func() time.Time) *telegram.Adapter {
	return telegram.New(telegram.Options{
		Token:   settings.TelegramToken,
		API:     settings.TelegramAPI,
		Webhook: settings.TelegramWebhook,
		Secret:  settings.TelegramSecret,
		Shared:  settings.RedisURL != "",
		Log:     log,
		Now:     now,
	})
}
