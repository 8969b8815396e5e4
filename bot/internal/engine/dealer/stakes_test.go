package dealer_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

// faultyStore fails its commits, or everything, while it is told to.
type faultyStore struct {
	store.Store
	refuses, down bool
	commits       int
}

var errDown = errors.New("the store is down")

func (s *faultyStore) Commit(ctx context.Context, change store.Change) error {
	s.commits++
	if s.refuses {
		return store.ErrRefused
	}
	return s.Store.Commit(ctx, change)
}

func (s *faultyStore) Claim(ctx context.Context, now time.Time, lease time.Duration, limit int) ([]store.Job, time.Time, error) {
	if s.down {
		return nil, time.Time{}, errDown
	}
	return s.Store.Claim(ctx, now, lease, limit)
}

func typedAt(sent time.Time) func(*chat.Request) {
	return func(r *chat.Request) { r.Sent, r.Respond = sent, nil }
}

func TestStaleCommandsStakeNothingAndTheChatIsToldOnce(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /daily", "bob /daily")
	before, _ := h.Audit()
	yesterday := typedAt(h.Clock.Now().Add(-23 * time.Hour))
	for _, line := range []string{"/deal 5000", "/hit", "/baccarat banker 100", "/niuniu 10", "/again", "/give @bob 50", "/tournament start"} {
		h.Send("ann", line, yesterday)
	}
	h.Send("ann", "/balance", yesterday)
	h.Wait(time.Minute)
	h.WantHeld(0)
	if after, _ := h.Audit(); after["ann"] != before["ann"] {
		t.Errorf("the balance went from %s to %s", before["ann"], after["ann"])
	}
	h.WantPosts("were not carried out", 1)
	h.WantPosts("", 2)

	h.Send("ann", "/deal 100", typedAt(h.Clock.Now().Add(-31*time.Second)))
	h.Send("bob", "/deal 200", typedAt(h.Clock.Now().Add(-29*time.Second)))
	h.Wait(0)
	h.WantHeld(200)
	h.WantPosts("were not carried out", 2)
}

func TestAStaleMoveIsNotPlayed(t *testing.T) {
	h := bottest.Dealt(t, bottest.Bolt(t))
	late := func(r *chat.Request) { r.Sent = h.Clock.Now().Add(-time.Minute) }
	h.Contains(h.Send("ann", "/stand", late), "reached me late")
	h.Contains(h.Send("ann", "/stand", func(r *chat.Request) { r.Lapsed = true }), "reached me late")
	h.WantHeld(100)
}

func TestWhatIsTypedWhileTheStoreRefusesWritesIsNotPlayedLater(t *testing.T) {
	for name, findOut := range map[string]func(*bottest.House){
		"by a command": func(h *bottest.House) { h.Hears("bob", "/daily", "nothing was changed") },
		"by a lease":   func(h *bottest.House) { _, _ = h.Bot.Lease(h.Context(), "poll", time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			data := &faultyStore{Store: bottest.Bolt(t), refuses: true}
			h := bottest.New(t, data)
			meanwhile := typedAt(h.Clock.Now())
			h.Clock.Jump(5 * time.Second)
			findOut(h)
			if data.commits != 1 {
				t.Errorf("a refused write was sent %d times", data.commits)
			}
			data.refuses = false
			h.Clock.Jump(time.Second)
			h.Send("ann", "/deal 5000", meanwhile)
			h.Send("bob", "/deal 100", typedAt(h.Clock.Now()))
			h.WantHeld(100)
		})
	}
}

func TestNoBetIsTakenWhereTheTableCannotBeShown(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	denied := func(r *chat.Request) { r.MayPost = chat.Denied }
	for _, line := range []string{"/deal 100", "/baccarat banker 100", "/niuniu 10", "/again", "/tournament start"} {
		h.Contains(h.Send("ann", line, denied), "not allowed to post here")
	}
	h.Contains(h.Send("ann", "/balance", denied), "10,000")
	h.WantHeld(0)

	// Where the platform does not say, the last attempt does.
	h.Refuse = func(chat.Post) error { return chat.ErrForbidden }
	h.Send("ann", "/balance", bottest.InChat)
	h.Wait(time.Minute)
	h.Hears("ann", "/deal 100", "not allowed to post here")
	h.Refuse = nil
	h.Report(chat.Returned, bottest.Place)
	h.Do("ann /deal 100")
}

func TestARefusedResultIsPostedAfterTheNextCommand(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 9H KD TC")
	h.Do("ann /deal 100", "ann /dealnow")
	h.Wait(time.Second)
	h.Refuse = func(chat.Post) error { return chat.ErrForbidden }
	h.Do("ann /stand")
	h.Wait(time.Minute)
	h.Refuse = nil
	if h.Wait(time.Minute); len(h.Posted("10,100")) > 0 {
		t.Error("a barred chat was tried again for no reason")
	}
	h.Do("bob /balance")
	if h.Wait(time.Minute); len(h.Posted("10,100")) == 0 {
		t.Errorf("the result is missing from %+v", h.Posts())
	}
}

func TestBetsIn250TopicsAreShownInTimeOrRefused(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Gap = 3 * time.Second
	h.Stack(strings.Repeat("9S ", 1000))
	betAt := map[string]time.Time{}
	var longest time.Duration
	h.Refuse = func(post chat.Post) error {
		if at, unseen := betAt[post.Place.Topic]; unseen {
			longest = max(longest, h.Clock.Now().Sub(at))
			delete(betAt, post.Place.Topic)
		}
		return nil
	}
	taken := 0
	for n := range 250 {
		topic := fmt.Sprint(n + 2)
		if reply := h.Send("player"+topic, "/deal 100", bottest.InTopic(topic)); reply.Kind.Failed() {
			h.Contains(reply, "behind with my posts")
		} else {
			betAt[topic] = h.Clock.Now()
			taken++
		}
		h.Wait(time.Second)
	}
	h.Wait(5 * time.Minute)
	h.WantHeld(0)
	h.WantPosts("±0", taken)
	if taken < 20 || longest > 45*time.Second {
		t.Errorf("%d bets were taken, and one waited %s to be shown", taken, longest)
	}
}

func TestChipsGoOnlyToWhoeverHasTheHandleNow(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("bob /daily")
	calledNow := func(handle string, err error) func(*chat.Request) {
		return func(r *chat.Request) {
			r.Current = func(_ context.Context, id string) (chat.User, error) {
				return chat.User{ID: id, Name: "Bob", Handle: handle}, err
			}
		}
	}
	h.Contains(h.Send("ann", "/give @bob 50", calledNow("robert", nil)), "could not confirm")
	h.Contains(h.Send("admin", "/grant @bob 50", calledNow("robert", nil)), "could not confirm")
	h.Contains(h.Send("ann", "/give @bob 50", calledNow("bob", errDown)), "could not confirm")
	h.Contains(h.Send("ann", "/give @bob 50", calledNow("BOB", nil)), "9,950")
}

// leaseless stands for a cluster in which only the server that holds the leases is failing.
type leaseless struct{ store.Store }

func (s leaseless) Commit(ctx context.Context, change store.Change) error {
	if strings.HasPrefix(change.Community, "lease:") {
		return store.ErrRefused
	}
	return s.Store.Commit(ctx, change)
}

func TestAFailingLeaseMakesStaleOnlyWhatItHeldUp(t *testing.T) {
	h := bottest.New(t, leaseless{bottest.Bolt(t)})
	if _, err := h.Bot.Lease(h.Context(), "poll", 5*time.Second); err == nil {
		t.Fatal("the lease was taken")
	}
	for age, want := range map[time.Duration]string{2 * time.Second: "Your bet", 10 * time.Second: "reached me late"} {
		h.Contains(h.Send("ann", "/deal 10", func(r *chat.Request) { r.Sent = h.Clock.Now().Add(-age) }), want)
	}
}
