package discord_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

var alice = stage.Alice

func TestDiscordInteractionsOverHTTP(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "bolt")
	key, err := hex.DecodeString(s.Discord.PublicKey())
	if err != nil {
		t.Fatal(err)
	}
	s.Settings.DiscordPublicKey = key
	endpoint := s.Start().URL("/discord")
	ping := []byte(`{"type":1}`)
	s.Answers(s.Discord.Sign(endpoint, ping, s.Clock.Now()), http.StatusOK, `{"type":1}`)
	s.Answers(s.Discord.Sign(endpoint, ping, s.Clock.Now().Add(-2*time.Minute)), http.StatusUnauthorized, "")
	s.Answers(s.Discord.Sign(endpoint, bytes.Repeat([]byte(" "), 1<<20+1), s.Clock.Now()), http.StatusUnauthorized, "")
	altered := s.Discord.Sign(endpoint, ping, s.Clock.Now())
	altered.Header.Set("X-Signature-Timestamp", fmt.Sprint(s.Clock.Now().Unix()+1))
	s.Answers(altered, http.StatusUnauthorized, "")

	s.Arrange(func(c *fake.Conditions) { c.Endpoints = []string{endpoint} })
	if refusal := s.Say(alice, "/deal -5"); !refusal.Private {
		t.Error("an error was public")
	}
	if chart := s.Say(alice, "/chart"); chart.Picture == nil || chart.Private {
		t.Errorf("the chart came as %q", chart.Text)
	}
	s.Say(alice, "/deal")
	s.Shows("round 1")
}

func TestDiscordDefersWhenTheStoreIsSlow(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "redis").Start()
	if err := s.Redis.Client().Do(t.Context(), "client", "pause", 3200).Err(); err != nil {
		t.Fatal(err)
	}
	if answer := s.Platform.Say(s.Room, alice, "/balance"); !answer.Private || !strings.Contains(answer.Text, "10,000") {
		t.Errorf("answered %+v", answer)
	}
}

func TestDiscordResumesUnderTheRealBot(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "bolt").Start()
	s.Discord.Reconnect()
	s.Contains(s.Say(alice, "/balance"), "10,000")
	if logins := s.Discord.AwaitGateway(); logins != 1 {
		t.Errorf("%d logins", logins)
	}
}

func TestDiscordClosingForGoodEndsServe(t *testing.T) {
	t.Parallel()
	for code, want := range map[int]string{4004: "set DISCORD_TOKEN", 4011: "close 4011"} {
		s := stage.New(t, "discord", "bolt")
		s.Discord.CloseWith = code
		s.FailsToServe(want)
	}
}
