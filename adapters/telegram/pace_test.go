package telegram_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"croupier/adapters/telegram"
	"croupier/bot"
	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
	"croupier/internal/testkit/fake"
)

// distant is the adapter with calls that take time on the fake clock, so much on the way there and so much back.
type distant struct {
	*telegram.Adapter
	house       *bottest.House
	there, back time.Duration
}

func (d *distant) Put(ctx context.Context, post chat.Post) (chat.Posted, error) {
	d.house.Clock.Jump(d.there)
	defer d.house.Clock.Jump(d.back)
	return d.Adapter.Put(ctx, post)
}

// A player bets at random moments, mostly faster than the allowance. Either of two processes takes each bet, either
// posts its result, and now and then one restarts.
func TestAGroupGetsNoFloodWaitAndNoWaitOverFourSeconds(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	server := fake.NewTelegram(t, h.Clock.Now)
	adapter := &distant{Adapter: telegram.New(telegram.Options{Token: fake.Token, API: server.URL, Now: h.Clock.Now}), house: h}
	h.Options.Senders = map[string]chat.Sender{telegram.Platform: adapter}
	h.Options.Shared = true
	h.Restart()
	say := func(who, text string) {
		if reply := h.Send(who, text, func(r *chat.Request) { r.Place = placeOf(busy) }); reply.Kind.Failed() {
			t.Fatal(reply.Text)
		}
	}
	say("admin", "/settings look=text")
	for range 2 {
		say("ann", "/baccarat banker 10")
		h.Wait(time.Minute)
	}

	random := rand.New(rand.NewPCG(2026, 1))
	upTo := func(most time.Duration) time.Duration { return time.Duration(random.Int64N(int64(most) + 1)) }
	processes := [2]*bot.Bot{h.Bot, bot.New(h.Options)}
	var longestPause, longestWait time.Duration
	for turn := range 250 {
		if random.IntN(15) == 0 {
			longestPause = []time.Duration{0, time.Second, 5 * time.Second, 20 * time.Second}[random.IntN(4)]
			processes[random.IntN(2)] = bot.New(h.Options)
		}
		adapter.there, adapter.back = upTo(100*time.Millisecond), upTo(100*time.Millisecond)
		h.Clock.Jump(upTo(longestPause))
		h.Bot = processes[random.IntN(2)]
		say("ann", "/baccarat banker 10")
		acted := h.Clock.Now()
		wait := nextPost(h, processes[random.IntN(2)], server).At.Sub(acted)
		if wait > 4*time.Second || server.FloodWaits() > 0 {
			t.Fatalf("result %d took %v, with %d flood waits", turn, wait, server.FloodWaits())
		}
		longestWait = max(longestWait, wait)
	}
	if longestWait < 3*time.Second {
		t.Errorf("the allowance never ran low: the longest wait was %v", longestWait)
	}
}

// nextPost moves the clock from timer to timer, until a process has posted to the busy group.
func nextPost(h *bottest.House, process *bot.Bot, server *fake.Telegram) fake.Message {
	before := len(server.History(busy))
	for {
		next, err := process.Settle(h.Context())
		if history := server.History(busy); len(history) > before {
			return history[before]
		}
		if err != nil || next.IsZero() {
			h.Fatalf("nothing was posted: %v", err)
		}
		h.Clock.Jump(next.Sub(h.Clock.Now()))
	}
}
