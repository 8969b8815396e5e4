package config_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"croupier/config"
)

func load(t *testing.T, file string, sources ...func(config.Variable) string) (config.Config, error) {
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return config.Load(path, sources...)
}

func encode(t *testing.T, to encoding.Encoding, text string) string {
	encoded, err := to.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const plain = "# tokens\nTELEGRAM_TOKEN=12:ab-C\nREDIS_URL=redis://:pa$WORD#1@host\nCROUPIER_DATA=C:\\牌\\table\n"
	want := config.Config{TelegramToken: "12:ab-C", RedisURL: "redis://:pa$WORD#1@host", DataDir: `C:\牌\table`}
	for name, file := range map[string]string{
		"plain":         plain,
		"no final LF":   strings.TrimSpace(plain),
		"UTF-8 BOM":     encode(t, unicode.UTF8BOM, plain),
		"UTF-16 LE":     encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), plain),
		"UTF-16 BE":     encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), plain),
		"CRLF and gaps": strings.ReplaceAll(plain, "\n", " \r\n\r\n"),
		"CR":            strings.ReplaceAll(plain, "\n", "\r"),
		"shared":        "OTHER=\"unclosed\n" + plain,
	} {
		if got, err := load(t, file); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestValuesAreLiteral(t *testing.T) {
	for file, want := range map[string]string{
		`CROUPIER_DATA=C:\new\table`:              `C:\new\table`,
		`CROUPIER_DATA="C:\new\table" # here`:     `C:\new\table`,
		`CROUPIER_DATA='C:\new\table' # here`:     `C:\new\table`,
		`CROUPIER_DATA="C:\new\"`:                 `C:\new\`,
		"CROUPIER_DATA=C:\\new\\\nOTHER=1":        `C:\new\`,
		`CROUPIER_DATA=a$HOME${HOME}%(b)s#c;d=e`:  `a$HOME${HOME}%(b)s#c;d=e`,
		`CROUPIER_DATA="1 # 2 ; 3"`:               `1 # 2 ; 3`,
		`CROUPIER_DATA="Bob's $table"`:            `Bob's $table`,
		`  export croupier_data = a b  # it's on`: `a b`,
		"export\tCROUPIER_DATA＝a\t# mine":         `a`,
		"A=1\n\u200bCROUPIER_DATA=a":              `a`,
		`CROUPIER_DATA="#a"`:                      `#a`,
		`set CROUPIER_DATA=a`:                     `a`,
		`CROUPIER_DATA: a`:                        `a`,
		"CROUPIER_DATA=“ a\u00a0\u200b”":          `a`,
		"CROUPIER_DATA=a\nCROUPIER_DATA=b":        `b`,
		"CROUPIER_DATA=\nexport CROUPIER_DATA=b":  `b`,
		"CROUPIER_DATA=\nOTHER=1":                 ``,
		"CROUPIER_DATA= # a comment\nOTHER=1":     ``,
		"CROUPIER_DATA=\"\" # a comment\nOTHER=1": ``,
	} {
		if got, err := load(t, file); err != nil || got.DataDir != want {
			t.Errorf("%q: got %q, want %q (%v)", file, got.DataDir, want, err)
		}
	}
}

func TestTheFileMayBeMissing(t *testing.T) {
	got, err := config.Load(filepath.Join(t.TempDir(), ".env"))
	if err != nil || !reflect.DeepEqual(got, config.Config{}) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestFlagsBeatTheEnvironmentWhichBeatsTheFile(t *testing.T) {
	from := func(values map[string]string) func(config.Variable) string {
		return func(v config.Variable) string { return values[v.Name] }
	}
	got, err := load(t, "DISCORD_TOKEN=file\nTELEGRAM_TOKEN=file\nCROUPIER_LOG_LEVEL=warn\nCROUPIER_DISCORD_SHARDS=2-3/8",
		from(map[string]string{"DISCORD_TOKEN": "Bot flag"}),
		from(map[string]string{"DISCORD_TOKEN": "env", "TELEGRAM_TOKEN": "env"}))
	want := config.Config{
		DiscordToken:  "flag",
		TelegramToken: "env",
		LogLevel:      slog.LevelWarn,
		DiscordShards: config.Shards{First: 2, Last: 3, Total: 8},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestErrorsNameTheCauseAndKeepSecrets(t *testing.T) {
	for file, want := range map[string]string{
		"\nsecret":                                    "line 2: expected NAME=value",
		"A=1\nTELEGRAM\u200b_TOKEN=secret":            "NAME=value",
		"A=1\n=secret":                                "NAME=value",
		"A=1\n[secret]\nDISCORD_TOKEN=a":              "NAME=value",
		"A=1\nREDIS_URL=`secret\nB=`2`":               "line 2",
		"A\x00=\x00secret":                            "NAME=value",
		"REDIS_URL=secret\xe9":                        "REDIS_URL has",
		"REDIS_URL=secret\u3000# mine":                "REDIS_URL has",
		"HTTPS_PROXY=http://me:secret%@host":          "percent-encoded",
		`CROUPIER_DATA="C:\secret\" # here`:           "CROUPIER_DATA has",
		"CROUPIER_DISCORD_SHARDS=secret":              "counting from 0",
		"CROUPIER_TELEGRAM_SECRET=secret!":            "256 letters",
		"CROUPIER_TELEGRAM_WEBHOOK=secret":            "https://",
		"TELEGRAM_TOKEN=sec ret":                      "TELEGRAM_TOKEN has a space",
		"CROUPIER_WEB_URL=http://secret.invalid":      "https://",
		"CROUPIER_WEB_URL=https://a.invalid/?secret":  "no password, query",
		"CROUPIER_WEB_URL=https://a:secret@a.invalid": "no password, query",
		"CROUPIER_LISTEN=8080":                        "host:port",
		"CROUPIER_LOG_LEVEL=secret":                   "debug, info",
		"CROUPIER_DISCORD_SHARDS=2/2":                 "counting from 0",
		"CROUPIER_DISCORD_PUBLIC_KEY=secret":          "64 hex digits",
		"CROUPIER_TELEGRAM_API=secret:80":             "http://",
	} {
		if _, err := load(t, file); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: %v", file, err)
		}
	}
}

func TestTheLiveTablesAddressEndsInWeb(t *testing.T) {
	for given, want := range map[string]string{
		"https://a.invalid":            "https://a.invalid/web/",
		"https://web":                  "https://web/web/",
		"https://a.invalid/web":        "https://a.invalid/web/",
		"https://a.invalid/cards/":     "https://a.invalid/cards/web/",
		"https://a.invalid/cards/web/": "https://a.invalid/cards/web/",
		"http://localhost:8480":        "http://localhost:8480/web/",
		"http://[::1]:8480/":           "http://[::1]:8480/web/",
	} {
		if got, err := load(t, "CROUPIER_WEB_URL="+given); err != nil || got.WebURL != want {
			t.Errorf("%s: %q, %v", given, got.WebURL, err)
		}
	}
}

func TestProxiesAsPeopleWriteThem(t *testing.T) {
	for given, want := range map[string]string{"host:3128": "http://host:3128", "socks5h://host:1080": "socks5://host:1080"} {
		if got, err := load(t, "https_proxy="+given); err != nil || got.Proxy.HTTPS != want {
			t.Errorf("%s: %q, %v", given, got.Proxy.HTTPS, err)
		}
	}
}

func TestAProxysPasswordIsASecret(t *testing.T) {
	if got, err := load(t, "HTTPS_PROXY=me:hush@host:3128"); err != nil || !reflect.DeepEqual(got.Secrets(), []string{"hush"}) {
		t.Errorf("%q, %v", got.Secrets(), err)
	}
}
