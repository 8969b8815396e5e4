package dealer_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/games"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

func wantTimeoutIn(h *bottest.House, length time.Duration) {
	h.Helper()
	h.Wait(length - time.Second)
	h.WantHeld(100)
	h.Wait(time.Second)
	h.WantHeld(0)
}

func TestAClockRunsOutOnTimeWhileAllIsWell(t *testing.T) {
	wantTimeoutIn(bottest.Dealt(t, bottest.Bolt(t)), 30*time.Second)
}

func TestAClockWaitsWhileItsPlayerCannotBeHeard(t *testing.T) {
	h := bottest.Dealt(t, bottest.Bolt(t))
	h.Line.Since = time.Time{}
	h.Wait(time.Hour + 10*time.Second)
	h.WantHeld(100)
	// The table is shown again when the clock is next looked at, and the full time starts then.
	h.Line.Since = h.Clock.Now()
	wantTimeoutIn(h, 5*time.Second+30*time.Second)
}

func TestAClockStartsAfreshIfTheStoreWasDownMeanwhile(t *testing.T) {
	data := &faultyStore{Store: bottest.Bolt(t)}
	h := bottest.Dealt(t, data)
	data.down = true
	h.Clock.Jump(29 * time.Second)
	if _, err := h.Bot.Settle(t.Context()); err == nil {
		t.Fatal("the store answered")
	}
	data.down = false
	wantTimeoutIn(h, time.Second+30*time.Second)
}

func TestALineThatKeepsBreakingDoesNotHoldATableForGood(t *testing.T) {
	h := bottest.Dealt(t, bottest.Bolt(t))
	for range 11 {
		h.Line.Since = h.Clock.Now().Add(time.Second)
		h.Wait(10 * time.Second)
	}
	wantTimeoutIn(h, 10*time.Second)
}

// holder is the chat as seen by the process that has the line.
type holder struct {
	*bottest.House
	line chat.Line
}

func (h *holder) Lines() []chat.Line { return []chat.Line{h.line} }

// timerless leaves every job to the other process.
type timerless struct{ store.Store }

func (timerless) Claim(context.Context, time.Time, time.Duration, int) ([]store.Job, time.Time, error) {
	return nil, time.Time{}, nil
}

func TestAClockFollowsALineThatAnotherProcessHolds(t *testing.T) {
	for name, c := range map[string]struct{ beats, held int }{"alive": {6, 0}, "dead": {3, 100}} {
		t.Run(name, func(t *testing.T) {
			h := bottest.Dealt(t, bottest.Bolt(t))
			h.Options.Shared = true
			h.Restart()
			options := h.Options
			options.Store = timerless{options.Store}
			options.Senders = map[string]chat.Sender{"test": &holder{h, h.Line}}
			other := bot.New(options)
			h.Line.Since = time.Time{}
			for beat := range 6 {
				if beat < c.beats {
					_, _ = other.Settle(t.Context())
				}
				h.Wait(5 * time.Second)
			}
			h.WantHeld(games.Chips(c.held))
		})
	}
}

func TestADecisionThatWaitsItsTurnIsNotTimedOutUnseen(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("9S 9H 9D 9C")
	h.Refuse = func(chat.Post) error { return &chat.RetryAfterError{Wait: 25 * time.Minute} }
	h.Do("ann /deal 100", "ann /dealnow")
	h.Wait(time.Second)
	h.Refuse = nil
	wantTimeoutIn(h, 25*time.Minute+29*time.Second)
}

func TestANeighboursHeavyWorkDoesNotCostAPlayerTheirHint(t *testing.T) {
	h := bottest.Dealt(t, bottest.Bolt(t))
	defer h.Bot.Wait()
	for range 8 {
		request, _ := h.Request("bob", "/odds martingale bankroll=20000 base=10 rounds=1000")
		h.Bot.Handle(t.Context(), request)
	}
	h.Hears("ann", "/hint", "⭐ Split")
}

func TestAHandIsShownSoonAfterALongOutage(t *testing.T) {
	for wait, asks := range map[time.Duration]bool{time.Second: true, 5 * time.Minute: false} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Line = chat.Line{Name: "poll"}
		h.Refuse = func(chat.Post) error { return errors.New("502") }
		h.Stack("9S 9H 9D 9C")
		h.Do("ann /deal 100")
		h.Wait(31 * time.Minute)
		h.Refuse, h.Line.Since = nil, h.Clock.Now()
		if asks {
			h.Send("bob", "/balance", bottest.InChat)
		}
		h.Wait(wait)
		if shown := h.Posted("9♠"); len(shown) == 0 || strings.Contains(shown[0], "timed out") {
			t.Errorf("after %s: %q", wait, shown)
		}
	}
}
