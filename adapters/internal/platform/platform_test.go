package platform_test

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"testing"
	"time"

	"croupier/adapters/internal/platform"
	"croupier/bot/chat"
)

var noon = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)

func TestSkewMovesOnlyAsFarAsItMust(t *testing.T) {
	for _, test := range []struct{ ahead, likeliest, earliest time.Duration }{
		{0, 0, -time.Second},
		{time.Hour, time.Hour - time.Second, time.Hour - time.Second},
		{-time.Hour, -time.Hour, -time.Hour - time.Second},
	} {
		var skew platform.Skew
		now := noon.Add(test.ahead)
		skew.Observe(http.Header{"Date": {noon.Format(http.TimeFormat)}}, now, now)
		skew.Observe(http.Header{"Date": {"soon"}}, now, now)
		likeliest, earliest := skew.Likeliest(noon, now).Sub(noon), skew.Earliest(noon).Sub(noon)
		if likeliest != test.likeliest || earliest != test.earliest {
			t.Errorf("got %v and %v, want %+v", likeliest, earliest, test)
		}
	}
}

func TestAPictureBanIsOneChatsAndRunsOut(t *testing.T) {
	now := noon
	bans := platform.NewPictureBans(func() time.Time { return now })
	table := chat.Message{Text: "caption", Alt: "words", Picture: []byte{1}}
	bans.Add("banned")
	bans.Add("lifted")
	bans.Lift("lifted")
	if fitted := bans.Fit("banned", table); fitted.Picture != nil || fitted.Text != "words" {
		t.Errorf("a banned chat gets %+v", fitted)
	}
	if bans.Fit("lifted", table).Picture == nil || bans.Fit("other", table).Picture == nil {
		t.Error("a chat with no ban lost its picture")
	}
	now = now.Add(10 * time.Minute)
	if bans.Fit("banned", table).Picture == nil {
		t.Error("the ban did not run out")
	}
}

func TestRetrierBacksOffObeysWaitsAndStopsAtAFinalError(t *testing.T) {
	passing, final := errors.New("passing"), errors.New("final")
	outcomes := []error{passing, passing, &chat.RetryAfterError{Wait: time.Minute}, passing, final}
	var pauses []time.Duration
	retrier := platform.Retrier{
		Log:      slog.New(slog.DiscardHandler),
		MaxPause: 5 * time.Second,
		IsFinal:  func(err error) bool { return errors.Is(err, final) },
		Sleep: func(_ context.Context, pause time.Duration) bool {
			pauses = append(pauses, pause)
			return true
		},
	}
	err := retrier.KeepTrying(t.Context(), "failed", func() error { return outcomes[len(pauses)] })
	want := []time.Duration{time.Second, 2 * time.Second, time.Minute, 5 * time.Second}
	if !errors.Is(err, final) || !slices.Equal(pauses, want) {
		t.Errorf("got %v after the pauses %v, want %v", err, pauses, want)
	}
}
