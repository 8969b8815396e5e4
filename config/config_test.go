package config_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"croupier/config"
)

func load(t *testing.T, file string, sources ...func(config.Variable) string) (config.Config, error) {
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return config.Load(path, sources...)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := config.Config{TelegramToken: "12:ab-C", RedisURL: "redis://:pa$WORD#1@host", DataDir: `C:\new\table`}
	const plain = "TELEGRAM_TOKEN=12:ab-C\nREDIS_URL=redis://:pa$WORD#1@host\nCROUPIER_DATA=C:\\new\\table\n"
	wide := "\xff\xfe"
	for _, b := range []byte(plain) {
		wide += string([]byte{b, 0})
	}
	for _, file := range []string{
		plain, wide, "\uFEFF" + strings.ReplaceAll(plain, "\n", " \r\n\r\n"),
		"# tokens\nDISCORD_TOKEN=\n  export telegram_token = 12:ab-C  # mine\nREDIS_URL='redis://:pa$WORD#1@host'\nCROUPIER_DATA=\"C:\\new\\table\" # here",
		"TELEGRAM_TOKEN＝“ 12:ab-C\u00a0”\nset REDIS_URL=\"redis://:pa$WORD#1@host\"\nCROUPIER_DATA=‘C:\\new\\table’\nOTHER=1",
	} {
		if got, err := load(t, file); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %+v, %v", file, got, err)
		}
	}
}

func TestFlagsBeatTheEnvironmentWhichBeatsTheFile(t *testing.T) {
	from := func(values map[string]string) func(config.Variable) string {
		return func(v config.Variable) string { return values[v.Name] }
	}
	got, err := load(t, "DISCORD_TOKEN=file\nTELEGRAM_TOKEN=file\nCROUPIER_LOG_LEVEL=warn\nCROUPIER_DISCORD_SHARDS=2-3/8",
		from(map[string]string{"DISCORD_TOKEN": "Bot flag"}), from(map[string]string{"DISCORD_TOKEN": "env", "TELEGRAM_TOKEN": "env"}))
	want := config.Config{DiscordToken: "flag", TelegramToken: "env", LogLevel: slog.LevelWarn, DiscordShards: config.Shards{First: 2, Last: 3, Total: 8}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestErrorsNameTheCauseAndKeepSecrets(t *testing.T) {
	for file, want := range map[string]string{
		"\nsecret":                           "line 2",
		"DISCORD_TOKEN=\"secret":             "quotes around DISCORD_TOKEN",
		"TELEGRAM_TOKEN=sec ret":             "TELEGRAM_TOKEN has a space",
		"CROUPIER_LISTEN=8080":               "host:port",
		"CROUPIER_LOG_LEVEL=secret":          "debug, info",
		"CROUPIER_DISCORD_SHARDS=2/2":        "counting from 0",
		"CROUPIER_DISCORD_PUBLIC_KEY=secret": "64 hex digits",
		"CROUPIER_TELEGRAM_API=secret:80":    "http://",
	} {
		if _, err := load(t, file); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: %v", file, err)
		}
	}
}
