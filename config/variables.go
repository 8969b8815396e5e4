package config

import "strings"

// defaultListen is on loopback, since the routes have no password.
const defaultListen = "127.0.0.1:8480"

// Variable is one setting.
type Variable struct {
	// Name is the setting's name in the environment and in the file.
	Name string
	Help string
	// Common says that other programs read it too, and that it is also written in lower case.
	Common bool
	set    func(value string) error
}

// Flag returns the name of the flag that sets the variable.
func (v Variable) Flag() string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimPrefix(v.Name, "CROUPIER_")), "_", "-")
}

// Variables lists the settings.
func Variables() []Variable { return new(Config).variables() }

// variables ties each variable to its field of c and to the form that its value must have.
func (c *Config) variables() []Variable {
	return []Variable{{
		Name: "DISCORD_TOKEN",
		Help: "the Discord bot's token",
		set:  into(&c.DiscordToken, discordToken),
	}, {
		Name: "TELEGRAM_TOKEN",
		Help: "the Telegram bot's token",
		set:  into(&c.TelegramToken, token),
	}, {
		Name: "REDIS_URL",
		Help: "where Redis is; without it the data is kept in a file",
		set:  into(&c.RedisURL, anyText),
	}, {
		Name: "CROUPIER_REDIS_PREFIX",
		Help: "what the keys in Redis start with; each bot on one Redis needs its own (default croupier)",
		set:  into(&c.RedisPrefix, anyText),
	}, {
		Name: "CROUPIER_REDIS_VOLATILE",
		Help: "on, to serve on a Redis that has neither an append-only file nor a replica (default off)",
		set:  into(&c.RedisVolatile, onOrOff),
	}, {
		Name: "CROUPIER_DATA",
		Help: "the folder for data files (default: the user's data folder)",
		set:  into(&c.DataDir, anyText),
	}, {
		Name: "CROUPIER_RETENTION",
		Help: "how long a community's data is kept after the bot is removed from it, as 90d or 12h, or forever (default 30d)",
		set:  into(&c.Retention, retention),
	}, {
		Name: "CROUPIER_CONTACT",
		Help: "how players reach you, such as an email address; /privacy shows it",
		set:  into(&c.Contact, contact),
	}, {
		Name: "CROUPIER_PRIVACY_URL",
		Help: "the address of your privacy policy; /privacy links to it",
		set:  into(&c.PrivacyURL, link),
	}, {
		Name: "CROUPIER_LISTEN",
		Help: "host:port for health, metrics, webhooks and the live table (default " + defaultListen + ")",
		set:  into(&c.Listen, hostAndPort),
	}, {
		Name: "CROUPIER_WEB_URL",
		Help: "the public URL that reaches /web/; without it the live table is off",
		set:  into(&c.WebURL, pageURL),
	}, {
		Name: "CROUPIER_LOG_LEVEL",
		Help: "debug, info, warn or error (default info)",
		set:  into(&c.LogLevel, logLevel),
	}, {
		Name: "CROUPIER_TELEGRAM_API",
		Help: "scheme and host of a self-hosted Bot API server or a proxy",
		set:  into(&c.TelegramAPI, baseURL),
	}, {
		Name: "CROUPIER_TELEGRAM_WEBHOOK",
		Help: "the public URL that reaches /telegram; without it the bot polls",
		set:  into(&c.TelegramWebhook, webhookURL),
	}, {
		Name: "CROUPIER_TELEGRAM_SECRET",
		Help: "the webhook's secret token (default: derived from the bot's token)",
		set:  into(&c.TelegramSecret, webhookSecret),
	}, {
		Name: "CROUPIER_DISCORD_API",
		Help: "scheme and host of a proxy for Discord's API",
		set:  into(&c.DiscordAPI, baseURL),
	}, {
		Name: "CROUPIER_DISCORD_PUBLIC_KEY",
		Help: "the application's public key, to take interactions at /discord instead of the gateway",
		set:  into(&c.DiscordPublicKey, publicKey),
	}, {
		Name: "CROUPIER_DISCORD_SHARDS",
		Help: "this process's gateway shards and the total, as 0-3/8 or 2/4",
		set:  into(&c.DiscordShards, shards),
	}, {
		Name:   httpsProxyName,
		Help:   "the proxy through which Discord, its gateway and Telegram are reached, as http://host:port or socks5://host:port",
		Common: true,
		set:    into(&c.Proxy.HTTPS, proxyURL),
	}, {
		Name:   httpProxyName,
		Help:   "the same for an API address that starts with http://",
		Common: true,
		set:    into(&c.Proxy.HTTP, proxyURL),
	}, {
		Name:   noProxyName,
		Help:   "the hosts to reach without a proxy, separated by commas",
		Common: true,
		set:    into(&c.Proxy.Except, anyText),
	}}
}
