// Package config reads the operator's settings from flags, then the environment, then a .env file.
package config

import (
	"cmp"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Config is the validated settings. A setting that nobody gave has its zero value.
type Config struct {
	DiscordToken     string
	DiscordAPI       string
	DiscordPublicKey ed25519.PublicKey
	DiscordShards    Shards

	TelegramToken   string
	TelegramAPI     string
	TelegramWebhook string
	// TelegramSecret is derived from the token if there is a webhook and nobody gave one.
	TelegramSecret string

	// unmountedDataDir is the folder that KeepDataOn has overridden.
	unmountedDataDir string

	RedisURL    string
	RedisPrefix string
	// RedisVolatile allows a Redis that would lose its data in a crash.
	RedisVolatile bool
	DataDir       string
	Retention     Retention

	// Contact and PrivacyURL are shown to players.
	Contact    string
	PrivacyURL string

	Proxy Proxy

	Listen string
	// WebURL is the live table's public address, ending in /web/.
	WebURL   string
	LogLevel slog.Level
}

// Shards is a range of gateway shards, and how many there are in all.
type Shards struct{ First, Last, Total int }

// Load takes each variable from the first source that has it, and failing those from the file, if there is one.
// Its errors never repeat a value, since any of them may be a secret in the wrong place.
func Load(dotenvPath string, sources ...func(Variable) string) (Config, error) {
	file, err := readDotenv(dotenvPath)
	if err != nil {
		return Config{}, err
	}

	var config Config
	for _, variable := range config.variables() {
		value, err := find(variable, sources, file)
		if err != nil {
			return Config{}, err
		}
		if value == "" {
			continue
		}
		if err := variable.set(value); err != nil {
			return Config{}, fmt.Errorf("%s %w", variable.Name, err)
		}
	}
	if config.TelegramSecret == "" && config.TelegramWebhook != "" {
		// Every process must arrive at the same secret.
		sum := sha256.Sum256([]byte("webhook " + config.TelegramToken))
		config.TelegramSecret = hex.EncodeToString(sum[:])
	}
	return config, nil
}

// find returns a variable's value, or "". Only the file's can have been garbled by the way that it was read.
func find(variable Variable, sources []func(Variable) string, file dotenv) (string, error) {
	for _, source := range sources {
		value := strings.TrimSpace(source(variable))
		if !utf8.ValidString(value) {
			return "", fmt.Errorf("%s has a character that is not UTF-8 text inside its value", variable.Name)
		}
		if value != "" {
			return strings.TrimFunc(value, isStray), nil
		}
	}
	value := strings.TrimFunc(file[variable.Name], isStray)
	if strings.ContainsFunc(value, isGarbled) {
		return "", fmt.Errorf("%s has a quote, an unusual space or a character that is not UTF-8 text inside its value", variable.Name)
	}
	return value, nil
}

// isStray matches the quotes, spaces and invisible characters that come along with a pasted value.
func isStray(r rune) bool {
	return strings.ContainsRune(`"'“”‘’`, r) || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
}

// ListenAddress returns the host and port of the HTTP routes: Listen, or else the default.
func (c Config) ListenAddress() string { return cmp.Or(c.Listen, defaultListen) }

// Secrets returns the values that must never be logged.
func (c Config) Secrets() []string {
	secrets := []string{c.DiscordToken, c.TelegramToken, c.TelegramSecret}
	for _, address := range []string{c.RedisURL, c.Proxy.HTTPS, c.Proxy.HTTP} {
		if parsed, err := url.Parse(address); err == nil {
			password, _ := parsed.User.Password()
			secrets = append(secrets, password, parsed.Query().Get("password"))
		}
	}
	return slices.DeleteFunc(secrets, func(secret string) bool { return secret == "" })
}
