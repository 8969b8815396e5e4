package main

import (
	"context"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"croupier/cmd/croupier/server"
	"croupier/config"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

func TestAMisplacedTokenIsNamed(t *testing.T) {
	telegram := "123456789:" + strings.Repeat("hush", 9)
	discord := "M" + strings.Repeat("hush", 6) + ".hushes." + strings.Repeat("hush", 7)
	for _, c := range []struct{ file, line, want string }{
		{".env.txt", "TELEGRAM_TOKEN=" + telegram, "a Telegram token is in .env.txt as TELEGRAM_TOKEN, where it is not read; put it in .env"},
		{".env.example", "not a setting\nDISCORD_TOKEN=" + discord, "a Discord token is in .env.example as DISCORD_TOKEN"},
		{"env", "BOT_TOKEN=" + telegram, "put it in .env as TELEGRAM_TOKEN"},
		{".env", "TELEGRAM_BOT_TOKEN=hush", "is in .env as TELEGRAM_BOT_TOKEN, where it is not read; name it TELEGRAM_TOKEN"},
		{".env", "token='" + discord + "'", "as TOKEN, where it is not read; name it DISCORD_TOKEN"},
		{"", "DISCORD_BOT_TOKEN=hush", "is in the environment as DISCORD_BOT_TOKEN"},
		{"", "BOT_TOKEN=" + telegram, "name it TELEGRAM_TOKEN"},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Chdir(t.TempDir())
			env := []string{"CROUPIER_DATA=data"}
			if c.file == "" {
				env = append(env, c.line)
			} else {
				writeLines(t, c.file, c.line)
			}
			for command, status := range map[string]int{"doctor": 1, "serve": 2} {
				r := croupier(t.Context(), "", command, env...)
				r.expect(t, status, c.want)
				if said := r.out + r.errs; strings.Contains(said, "hush") || strings.Count(said, "not read") != 1 {
					t.Errorf("%s should name one slip and no token:\n%s", command, said)
				}
			}
		})
	}
}

func TestNoSlipIsSeenWhereThereIsNone(t *testing.T) {
	example := string(readFile(t, "../../.env.example"))
	t.Chdir(t.TempDir())
	writeLines(t, ".env.example", example)
	writeLines(t, ".env.old", "TELEGRAM_TOKEN="+fake.Token)
	writeLines(t, ".env", "TELEGRAM_TOKEN="+fake.Token, "GITHUB_TOKEN=other", "CROUPIER_DATA=data")
	if out := mustRun(t, "", "doctor", "CROUPIER_TELEGRAM_API="+fake.NewTelegram(t, time.Now).URL); strings.Contains(out, "not read") {
		t.Error(out)
	}
}

func TestPlayersAreShownTheOperatorsContact(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt")
	s.Settings.Contact = "ops@example.org"
	s.Settings.PrivacyURL = "https://example.org/privacy"
	s.Start().Contains(s.Ask(alice, "/privacy"), s.Settings.Contact, s.Settings.PrivacyURL)
}

func TestTheImageKeepsItsDataOnAVolume(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("SKIPPED off Linux, which the image is")
	}
	if !regexp.MustCompile(`\nENV ` + config.VolumeVariable + `=/data\nVOLUME /data\n`).Match(readFile(t, "../../Dockerfile")) {
		t.Error("the image does not name its volume")
	}
	t.Chdir("/")
	volume := t.TempDir()
	image := config.VolumeVariable + "=" + volume
	// Docker passes an --env-file's lines on as they stand.
	for _, folder := range []string{"", "data", `"./data"`, "~/croupier", `C:\croupier`} {
		croupier(t.Context(), "", "doctor", image, "CROUPIER_DATA="+folder).expect(t, 1, "kept in "+filepath.Join(volume, server.DataFile))
	}
	const ignored = "CROUPIER_DATA is ignored, since no-such-folder is not"
	env := []string{image, "CROUPIER_DATA=no-such-folder"}
	croupier(t.Context(), "", "doctor", env...).expect(t, 1, "warn  "+ignored)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	env = append(env, "TELEGRAM_TOKEN="+fake.Token, "CROUPIER_TELEGRAM_API="+fake.NewTelegram(t, time.Now).URL)
	croupier(stopped, "", "serve --listen 127.0.0.1:0", env...).expect(t, 0, ignored)
	for folder, want := range map[string]string{
		"/no-such-folder/croupier": volume,
		"/proc/mounted/croupier":   "/proc/mounted/croupier",
		"proc/mounted/croupier":    "proc/mounted/croupier",
	} {
		settings := config.Config{DataDir: folder}
		if settings.KeepDataOn(volume); settings.DataDir != want || (settings.DataOverride() != "") != (want == volume) {
			t.Errorf("%s became %s", folder, settings.DataDir)
		}
	}
}
