package main

import (
	"net/http"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
)

func TestDoctorLooksAtTelegramsSetUp(t *testing.T) {
	t.Parallel()
	// No bot is running behind this proxy.
	webhook := serveOnLoopback(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	telegram := fake.NewTelegram(t, time.Now)
	env := []string{"CROUPIER_TELEGRAM_API=" + telegram.URL, "TELEGRAM_TOKEN=" + fake.Token, "CROUPIER_DATA=" + t.TempDir()}
	telegram.Arrange(func(c *fake.Conditions) { c.Hurry = true })
	telegram.Say(fake.Room{Group: 1}, alice, "/daily")
	croupier(t.Context(), "", "doctor", env...).expect(t, 0, "updates waiting: 1", "commands are not registered")
	croupier(t.Context(), "", "doctor --telegram-webhook "+webhook, env...).expect(t, 1, "the webhook is not set")

	telegram.SetWebhook(webhook)
	croupier(t.Context(), "", "doctor", env...).expect(t, 1, "polls are refused")
	croupier(t.Context(), "", "doctor --telegram-webhook "+webhook, env...).expect(t, 0, "webhook is set", "no bot is running")
	if telegram.Calls("getUpdates") > 0 || !telegram.HasWebhook() {
		t.Error("doctor would have disturbed a running bot")
	}
}
