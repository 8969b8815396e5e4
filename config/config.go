// Package config reads the operator's settings from flags, then the environment, then a .env file.
package config

import (
	"cmp"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/caarlos0/env/v11"
)

// Variable is one setting.
type Variable struct{ Name, Help string }

// Variables lists the settings.
var Variables = []Variable{
	{"DISCORD_TOKEN", "the Discord bot's token"},
	{"TELEGRAM_TOKEN", "the Telegram bot's token"},
	{"REDIS_URL", "where Redis is; without it the data is kept in a file"},
	{"CROUPIER_DATA", "the folder for data files (default: the user's data folder)"},
	{"CROUPIER_LISTEN", "host:port for health, metrics and webhooks (default " + DefaultListen + ")"},
	{"CROUPIER_LOG_LEVEL", "debug, info, warn or error (default info)"},
	{"CROUPIER_TELEGRAM_API", "scheme and host of a self-hosted Bot API server or a proxy"},
	{"CROUPIER_TELEGRAM_WEBHOOK", "the public URL that reaches /telegram; without it the bot polls"},
	{"CROUPIER_TELEGRAM_SECRET", "the webhook's secret token (default: derived from the bot's token)"},
	{"CROUPIER_DISCORD_API", "scheme and host of a proxy for Discord's API"},
	{"CROUPIER_DISCORD_PUBLIC_KEY", "the application's public key, to take interactions at /discord instead of the gateway"},
	{"CROUPIER_DISCORD_SHARDS", "this process's gateway shards and the total, as 0-3/8 or 2/4"},
}

// Flag returns the name of the flag that sets the variable.
func (v Variable) Flag() string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimPrefix(v.Name, "CROUPIER_")), "_", "-")
}

// DefaultListen is on loopback.
const DefaultListen = "127.0.0.1:8480"

// Config is the validated settings.
type Config struct {
	DiscordToken     string     `env:"DISCORD_TOKEN"`
	TelegramToken    string     `env:"TELEGRAM_TOKEN"`
	RedisURL         string     `env:"REDIS_URL"`
	DataDir          string     `env:"CROUPIER_DATA"`
	Listen           string     `env:"CROUPIER_LISTEN"`
	LogLevel         slog.Level `env:"CROUPIER_LOG_LEVEL"`
	TelegramAPI      string     `env:"CROUPIER_TELEGRAM_API"`
	TelegramWebhook  string     `env:"CROUPIER_TELEGRAM_WEBHOOK"`
	TelegramSecret   string     `env:"CROUPIER_TELEGRAM_SECRET"`
	DiscordAPI       string     `env:"CROUPIER_DISCORD_API"`
	DiscordPublicKey PublicKey  `env:"CROUPIER_DISCORD_PUBLIC_KEY"`
	DiscordShards    Shards     `env:"CROUPIER_DISCORD_SHARDS"`
}

// PublicKey is an Ed25519 key, written in hex.
type PublicKey ed25519.PublicKey

// UnmarshalText reads 64 hex digits.
func (k *PublicKey) UnmarshalText(text []byte) (err error) {
	if *k, err = hex.AppendDecode(nil, text); err != nil || len(*k) != ed25519.PublicKeySize {
		return errors.New("CROUPIER_DISCORD_PUBLIC_KEY must be the 64 hex digits shown in the Developer Portal")
	}
	return nil
}

// Shards is a range of gateway shards, and how many there are in all.
type Shards struct{ First, Last, Total int }

var shardsPattern = regexp.MustCompile(`^(\d{1,4})(?:-(\d{1,4}))?/(\d{1,4})$`)

// UnmarshalText reads "0-3/8" or "2/4".
func (s *Shards) UnmarshalText(text []byte) error {
	if parts := shardsPattern.FindStringSubmatch(string(text)); parts != nil {
		s.First, _ = strconv.Atoi(parts[1])
		s.Last, _ = strconv.Atoi(cmp.Or(parts[2], parts[1]))
		s.Total, _ = strconv.Atoi(parts[3])
	}
	if s.First > s.Last || s.Last >= s.Total {
		return fmt.Errorf("CROUPIER_DISCORD_SHARDS must be like 0-3/8 or 2/4, counting from 0; not %q", text)
	}
	return nil
}

// Load takes each variable from the first source that has it, and failing those from the file, if there is one.
func Load(dotenvPath string, sources ...func(Variable) string) (Config, error) {
	values, err := readDotenv(dotenvPath)
	if err != nil {
		return Config{}, err
	}
	for _, variable := range Variables {
		for _, source := range slices.Backward(sources) {
			values[variable.Name] = cmp.Or(strings.TrimSpace(source(variable)), values[variable.Name])
		}
		values[variable.Name] = strings.Trim(values[variable.Name], ` "'`)
	}
	config, err := env.ParseAsWithOptions[Config](env.Options{Environment: values})
	if bad, ok := errors.AsType[env.ParseError](err); ok {
		if err = bad.Err; bad.Name == "LogLevel" {
			err = errors.New("CROUPIER_LOG_LEVEL must be debug, info, warn or error")
		}
	}
	if err != nil {
		return Config{}, err
	}
	config.DiscordToken = strings.TrimPrefix(config.DiscordToken, "Bot ")
	config.TelegramAPI, config.DiscordAPI = strings.TrimRight(config.TelegramAPI, "/"), strings.TrimRight(config.DiscordAPI, "/")
	if config.TelegramSecret == "" && config.TelegramWebhook != "" {
		// Every process must arrive at the same secret.
		sum := sha256.Sum256([]byte("webhook " + config.TelegramToken))
		config.TelegramSecret = hex.EncodeToString(sum[:])
	}
	return config, config.validate()
}

var (
	tokenPattern  = regexp.MustCompile(`^[\w.:-]*$`)
	secretPattern = regexp.MustCompile(`^[\w-]{0,256}$`)
)

// validate never repeats a value, since any of them may be a secret in the wrong place.
func (c Config) validate() error {
	_, _, listenErr := net.SplitHostPort(cmp.Or(c.Listen, DefaultListen))
	for _, check := range []struct {
		ok      bool
		problem string
	}{
		{tokenPattern.MatchString(c.DiscordToken), "DISCORD_TOKEN has a space or another character that no token has"},
		{tokenPattern.MatchString(c.TelegramToken), "TELEGRAM_TOKEN has a space or another character that no token has"},
		{secretPattern.MatchString(c.TelegramSecret), "CROUPIER_TELEGRAM_SECRET may have up to 256 letters, digits, _ and -"},
		{isWebAddress(c.TelegramAPI), "CROUPIER_TELEGRAM_API must start with http:// or https:// and a host"},
		{isWebAddress(c.DiscordAPI), "CROUPIER_DISCORD_API must start with http:// or https:// and a host"},
		{isWebAddress(c.TelegramWebhook), "CROUPIER_TELEGRAM_WEBHOOK must start with https:// and a host"},
		{listenErr == nil, "CROUPIER_LISTEN must be host:port, such as " + DefaultListen},
	} {
		if !check.ok {
			return errors.New(check.problem)
		}
	}
	return nil
}

func isWebAddress(address string) bool {
	parsed, err := url.Parse(address)
	return address == "" || err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != ""
}

// Secrets returns the values that must never be logged.
func (c Config) Secrets() []string {
	secrets := []string{c.DiscordToken, c.TelegramToken, c.TelegramSecret}
	if parsed, err := url.Parse(c.RedisURL); err == nil {
		password, _ := parsed.User.Password()
		secrets = append(secrets, password, parsed.Query().Get("password"))
	}
	return slices.DeleteFunc(secrets, func(secret string) bool { return secret == "" })
}

// DataPath returns the path of something in the data folder.
func (c Config) DataPath(name string) (string, error) {
	if c.DataDir != "" {
		return filepath.Join(c.DataDir, name), nil
	}
	base, err := os.UserConfigDir()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		if base, err = os.Getenv("XDG_DATA_HOME"), nil; base == "" {
			base, err = os.UserHomeDir()
			base = filepath.Join(base, ".local", "share")
		}
	}
	if err != nil {
		return "", fmt.Errorf("set CROUPIER_DATA to a folder for the data: %w", err)
	}
	return filepath.Join(base, "croupier", name), nil
}
