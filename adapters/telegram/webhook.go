package telegram

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"net/http"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
)

const mostBody = 1 << 20

func (s *session) serveWebhook(ctx context.Context) error {
	err := s.persist(ctx, func() error {
		params := tgbotapi.Params{"url": s.options.Webhook, "secret_token": s.options.Secret, "allowed_updates": allowedUpdates}
		_, err := call[json.RawMessage](ctx, s.Adapter, "setWebhook", params)
		return err
	})
	if err == nil {
		<-ctx.Done()
	}
	return err
}

// ServeHTTP takes a webhook delivery. Anything but a 200 makes Telegram deliver it again.
func (a *Adapter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	secret := r.Header.Get("X-Telegram-Bot-Api-Secret-Token")
	if a.options.Secret == "" || subtle.ConstantTimeCompare([]byte(secret), []byte(a.options.Secret)) != 1 {
		http.Error(w, "wrong secret token", http.StatusUnauthorized)
		return
	}
	var raw json.RawMessage
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, mostBody)).Decode(&raw); err != nil {
		http.Error(w, "not an update of at most 1 MB", http.StatusBadRequest)
		return
	}
	s := a.enter()
	if s == nil {
		http.Error(w, "not ready", http.StatusServiceUnavailable)
		return
	}
	defer s.busy.Done()
	if !s.handle(r.Context(), a.decode(raw), false) {
		http.Error(w, "the store is not answering", http.StatusServiceUnavailable)
	}
}
