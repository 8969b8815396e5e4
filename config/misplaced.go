package config

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// tokenKind is how to know one platform's token.
type tokenKind struct {
	platform string
	// variable is where the token belongs.
	variable string
	// name matches the names that other bots give it, and shape matches the token under any name.
	name, shape *regexp.Regexp
}

var (
	telegramKind = tokenKind{
		platform: "Telegram",
		variable: "TELEGRAM_TOKEN",
		name:     regexp.MustCompile(`(TELEGRAM|(^|_)TG).*(TOKEN|KEY)$`),
		shape:    regexp.MustCompile(`^\d{4,}:[\w.-]{20,}$`),
	}
	discordKind = tokenKind{
		platform: "Discord",
		variable: "DISCORD_TOKEN",
		name:     regexp.MustCompile(`DISCORD.*TOKEN$`),
		// It starts with a number in base64, which sets it apart from a JSON web token.
		shape: regexp.MustCompile(`^(Bot )?[MNO][\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}$`),
	}
)

// usualTokenNames are looked for in the environment.
var usualTokenNames = []string{
	"TOKEN", "BOT_TOKEN", "API_TOKEN", "CROUPIER_TOKEN",
	"TELEGRAM_BOT_TOKEN", "TELEGRAM_API_TOKEN", "TELEGRAM_API_KEY", "TG_TOKEN", "TG_BOT_TOKEN", "CROUPIER_TELEGRAM_TOKEN",
	"DISCORD_BOT_TOKEN", "DISCORD_API_TOKEN", "CROUPIER_DISCORD_TOKEN",
}

// dotenvLookalike matches the names under which a .env gets saved by mistake, such as .env.txt, env and bot.env.
var dotenvLookalike = regexp.MustCompile(`(?i)(^|\.)env(\.|$)`)

// MisplacedTokens describes, for each platform that has no token, any that is under another name or in a file
// beside the one that is read. It never repeats a value.
func (c Config) MisplacedTokens(dotenvPath string, getenv func(string) string) (slips []string) {
	var lacking []tokenKind
	if c.TelegramToken == "" {
		lacking = append(lacking, telegramKind)
	}
	if c.DiscordToken == "" {
		lacking = append(lacking, discordKind)
	}
	environment := dotenv{}
	for _, name := range usualTokenNames {
		environment[name] = getenv(name)
	}
	for _, kind := range lacking {
		report := func(values dotenv, place, remedy string) {
			for _, name := range kind.namesIn(values) {
				slips = append(slips, fmt.Sprintf("a %s token is in %s as %s, where it is not read; %s", kind.platform, place, name, remedy))
			}
		}
		report(environment, "the environment", "name it "+kind.variable)
		report(readLeniently(dotenvPath), dotenvPath, "name it "+kind.variable)
		for _, path := range lookalikesOf(dotenvPath) {
			report(readLeniently(path), path, "put it in "+dotenvPath+" as "+kind.variable)
		}
	}
	return slips
}

// namesIn returns the names whose values seem to be such a token.
func (k tokenKind) namesIn(values dotenv) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(values)), func(name string) bool {
		value := strings.TrimFunc(values[name], isStray)
		return value == "" || !k.name.MatchString(name) && !k.shape.MatchString(value)
	})
}

// lookalikesOf returns the other files in a .env's folder that may have been meant for it.
func lookalikesOf(dotenvPath string) (paths []string) {
	folder, own := filepath.Split(dotenvPath)
	entries, _ := os.ReadDir(filepath.Clean(folder)) // A folder that cannot be read gives no hints.
	for _, entry := range entries {
		if name := entry.Name(); name != own && entry.Type().IsRegular() && dotenvLookalike.MatchString(name) {
			paths = append(paths, folder+name)
		}
	}
	return paths
}

// readLeniently returns whatever can be read of a file.
func readLeniently(path string) dotenv {
	lines, _ := readLines(path) // A file that cannot be read gives no hints.
	values := dotenv{}
	for _, line := range lines {
		values.add(line)
	}
	return values
}
