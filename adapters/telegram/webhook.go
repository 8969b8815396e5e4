package telegram

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/adapters/internal/platform"
	"croupier/internal/retry"
)

// WrongSecret is the webhook's answer to a request that is not Telegram's.
const WrongSecret = "wrong secret token"

// recentFailure is how long a failed delivery counts against a webhook that still has updates waiting.
const recentFailure = 2 * time.Minute

var (
	// ErrWebhookFailing means that Telegram has lately failed to deliver updates that it still holds.
	ErrWebhookFailing = errors.New("the webhook's deliveries are failing")

	errWebhookGone      = errors.New("the webhook is not set")
	errWebhookElsewhere = errors.New("the webhook is set to another address, so another program is using this token")
)

func (a *Adapter) getWebhookInfo(ctx context.Context) (tgbotapi.WebhookInfo, error) {
	return call[tgbotapi.WebhookInfo](ctx, a, "getWebhookInfo", nil)
}

// webhookFault returns what is wrong with the webhook, or nil. Failures before since are passed over.
// It never gives an address, which may hold a secret.
func (a *Adapter) webhookFault(info tgbotapi.WebhookInfo, since time.Time) error {
	failed := a.skew.Earliest(time.Unix(int64(info.LastErrorDate), 0))
	switch {
	case info.URL == "":
		return errWebhookGone
	case info.URL != a.options.Webhook:
		return errWebhookElsewhere
	case info.PendingUpdateCount > 0 && failed.After(since) && a.options.Now().Sub(failed) < recentFailure:
		return fmt.Errorf("%w, with %d waiting: %s", ErrWebhookFailing, info.PendingUpdateCount, info.LastErrorMessage)
	default:
		return nil
	}
}

func (s *session) setWebhook(ctx context.Context) error {
	// The mark goes first, so that a poller which finds the webhook also finds that it is served.
	s.markWebhookServed(ctx)
	params := tgbotapi.Params{"url": s.options.Webhook, "secret_token": s.options.Secret, "allowed_updates": updateKinds}
	_, err := call[json.RawMessage](ctx, s.Adapter, "setWebhook", params)
	if err != nil {
		s.line.Down(fmt.Errorf("%w: %w", errWebhookGone, err))
		return err
	}
	// The answer sets the clock by which the first deliveries are dated. The next check will do if it fails.
	_, _ = s.getWebhookInfo(ctx)
	s.noteDelivery()
	return nil
}

func (s *session) serveWebhook(ctx context.Context) error {
	if err := s.keepTrying(ctx, func() error { return s.setWebhook(ctx) }); err != nil {
		return err
	}
	var leftovers sync.WaitGroup
	defer leftovers.Wait()
	leftovers.Go(func() {
		for ; ctx.Err() == nil; retry.Sleep(ctx, s.tuning.webhookCheck) {
			s.clearSpool(ctx)
		}
	})
	for retry.Sleep(ctx, s.tuning.webhookCheck) {
		s.markWebhookServed(ctx)
		s.checkWebhook(ctx)
	}
	return nil
}

// checkWebhook puts back a webhook that has gone. One that points elsewhere is only reported, or else
// the old and the new processes would fight over it while its address is being changed.
func (s *session) checkWebhook(ctx context.Context) {
	info, err := s.getWebhookInfo(ctx)
	if err != nil {
		s.options.Log.Debug("could not check the Telegram webhook", "error", err)
		// Deliveries come by another way, and may well be arriving.
		if s.options.Now().Sub(s.delivery.Get()) > s.tuning.webhookCheck {
			s.line.Down(fmt.Errorf("the webhook cannot be checked: %w", err))
		}
		return
	}
	switch fault := s.webhookFault(info, s.delivery.Get()); {
	case fault == nil:
		s.line.Up(s.options.Now())
	case errors.Is(fault, errWebhookGone):
		s.line.Down(fault)
		s.options.Log.Warn("the Telegram webhook had gone; setting it again")
		if err := s.setWebhook(ctx); err != nil {
			s.options.Log.Warn("could not set the Telegram webhook", "error", err)
		}
	default:
		s.line.Down(fault)
		s.options.Log.Warn("updates are not arriving from Telegram", "error", fault)
	}
}

// clearSpool handles what a poller left in the spool before the switch to a webhook.
func (s *session) clearSpool(ctx context.Context) {
	if items, err := s.readSpool(ctx, updatesSpool); err != nil || len(items) == 0 {
		return
	}
	drain := func(ctx context.Context) error {
		in := newInbox(s)
		in.replay(ctx)
		in.close(ctx)
		return nil
	}
	if !s.options.Shared {
		_ = drain(ctx)
		return
	}
	l := &lease{session: s}
	if l.renew(ctx) {
		defer l.release(ctx)
		_ = l.during(ctx, drain)
	}
}

// ServeHTTP takes a webhook delivery. Anything but a 200 makes Telegram deliver it again.
func (a *Adapter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	secret := r.Header.Get("X-Telegram-Bot-Api-Secret-Token")
	if a.options.Secret == "" || subtle.ConstantTimeCompare([]byte(secret), []byte(a.options.Secret)) != 1 {
		http.Error(w, WrongSecret, http.StatusUnauthorized)
		return
	}
	var raw json.RawMessage
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, platform.MaxBody)).Decode(&raw); err != nil {
		http.Error(w, "not an update of at most 1 MB", http.StatusBadRequest)
		return
	}
	s := a.holdSession()
	if s == nil {
		http.Error(w, "not ready", http.StatusServiceUnavailable)
		return
	}
	defer s.busy.Done()
	s.noteDelivery()
	u := a.decode(raw)
	if !s.handle(r.Context(), u, s.sentAt(u, a.options.Now())) {
		http.Error(w, "the store is not answering", http.StatusServiceUnavailable)
	}
}
