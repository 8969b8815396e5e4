package main

import (
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

func TestDoctorExaminesDiscordWithoutLoggingIn(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "bolt")
	doctor := func() result {
		return croupier(t.Context(), "", "doctor", "CROUPIER_DISCORD_API="+s.Discord.URL, "DISCORD_TOKEN="+fake.Token, "CROUPIER_DATA="+t.TempDir())
	}
	doctor().expect(t, 0, "warn  the slash commands are not registered", "1000 of 1000")

	s.Start()
	healthy := doctor()
	healthy.expect(t, 0, "the slash commands are registered", "gateway answers", "999 of 1000", "tick User Install")
	if strings.Contains(healthy.out, "warn") {
		t.Errorf("a healthy bot drew a warning:\n%s", healthy.out)
	}

	s.Discord.ArrangeDiscord(func(c *fake.DiscordConditions) { c.UserInstall = true })
	doctor().expect(t, 0, "user install is on", "integration_type=1")

	s.Discord.SetLoginsLeft(111, 10*time.Hour)
	doctor().expect(t, 0, "logins is low", "waits 6m0s")
	s.Discord.SetLoginsLeft(3, time.Hour)
	s.Discord.ArrangeDiscord(func(c *fake.DiscordConditions) { c.GatewayDown = true })
	doctor().expect(t, 1, "logins is spent", "gateway is down", "checks failed: 2")

	s.Contains(s.Say(stage.Alice, "/balance"), "10,000")
	if logins := len(s.Discord.Logins()); logins != 1 {
		t.Errorf("%d logins", logins)
	}
}
