package main

import (
	"context"
	"encoding/base64"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
	"croupier/internal/testkit/stage"
)

func telegramToken(id, secret string) string { return "TELEGRAM_TOKEN=" + id + ":" + secret }

func discordToken(id, secret string) string {
	return "DISCORD_TOKEN=" + base64.RawStdEncoding.EncodeToString([]byte(id)) + ".stamp." + secret
}

// startAndStop runs a serve that has been told to stop already, so it does no more than start.
func startAndStop(t *testing.T, server *redistest.Server, env ...string) result {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	env = append(slices.Clone(env),
		"REDIS_URL="+server.URL(),
		"CROUPIER_DISCORD_API="+fake.NewDiscord(t, time.Now).URL,
		"CROUPIER_TELEGRAM_API="+fake.NewTelegram(t, time.Now).URL)
	return croupier(stopped, "", "serve --listen 127.0.0.1:0", env...)
}

func TestOnlyTheSameBotMayShareARedis(t *testing.T) {
	t.Parallel()
	const admitted, refused = "listening", "another bot's data"
	telegram, discord := telegramToken("11", "hush"), discordToken("22", "hush")
	for name, c := range map[string]struct {
		first, second []string
		want          string
	}{
		"a replica":           {[]string{telegram, discord}, []string{telegram, discord}, admitted},
		"new tokens":          {[]string{telegram, discord}, []string{telegramToken("11", "new"), discordToken("22", "new")}, admitted},
		"a platform gained":   {[]string{telegram}, []string{telegram, discord}, admitted},
		"a platform dropped":  {[]string{telegram, discord}, []string{discord}, "lacks one of the bot's tokens"},
		"a prefix of its own": {[]string{telegram}, []string{telegramToken("33", "hush"), "CROUPIER_REDIS_PREFIX=other"}, admitted},
		"another on Telegram": {[]string{telegram}, []string{telegramToken("33", "hush")}, refused},
		"another on Discord":  {[]string{telegram, discord}, []string{telegram, discordToken("33", "hush")}, refused},
		"nothing in common":   {[]string{telegram}, []string{discord}, refused},
	} {
		t.Run(name, func(t *testing.T) {
			server := redistest.Start(t, "--appendonly", "yes")
			startAndStop(t, server, c.first...).expect(t, 0, admitted)
			second := startAndStop(t, server, c.second...)
			if c.want == refused {
				second.expect(t, 1, refused, "telegram bot 11", "CROUPIER_REDIS_PREFIX", "--adopt")
			} else {
				second.expect(t, 0, c.want)
			}
			if strings.Contains(second.errs, "hush") {
				t.Errorf("a token shows in %s", second.errs)
			}
			startAndStop(t, server, c.first...).expect(t, 0, admitted)
		})
	}
}

func TestAnOperatorHandsTheDataToANewBot(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "redis")
	old := telegramToken("11", "hush")
	startAndStop(t, s.Redis, old).expect(t, 0, "listening")
	doctorOn(t, s.Redis.URL()).expect(t, 1, "another bot's data")

	env := []string{"REDIS_URL=" + s.Redis.URL(), "CROUPIER_TELEGRAM_API=" + s.Telegram.URL}
	croupier(t.Context(), "", "doctor --adopt --telegram-token 33:slip", env...).expect(t, 1, "checks failed")
	startAndStop(t, s.Redis, old).expect(t, 0, "listening")
	croupier(t.Context(), "", "doctor --adopt --telegram-token "+fake.Token, env...).expect(t, 0, "now belongs")
	startAndStop(t, s.Redis, old).expect(t, 1, "belongs to telegram bot 4242")
	s.Start().Contains(s.Ask(alice, "/balance"), "10,000")
}

func TestPrefixesKeepBotsApart(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "redis")
	s.Settings.RedisPrefix = "croupier:second"
	s.Start().Say(alice, "/deal 100")
	s.Stop()
	for _, key := range s.Redis.Client().Keys(t.Context(), "*").Val() {
		if !strings.HasPrefix(key, "croupier:second:{") {
			t.Errorf("the key %s lacks the prefix", key)
		}
	}
	url := "REDIS_URL=" + s.Redis.URL()
	croupier(t.Context(), "", "audit", url).expect(t, 0, "communities: 0")
	croupier(t.Context(), "", "audit --redis-prefix croupier:second", url).expect(t, 0, "communities: 1")
	croupier(t.Context(), "", "audit --redis-prefix {a}*", url).expect(t, 2, "CROUPIER_REDIS_PREFIX")
}
