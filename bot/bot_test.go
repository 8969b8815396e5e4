package bot_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

// watched is a real store whose calls are counted, and whose commits can be tampered with.
type watched struct {
	store.Store
	calls       int
	afterCommit func(error) error
}

func (w *watched) Load(ctx context.Context, community string, keys []string) (store.Snapshot, error) {
	w.calls++
	return w.Store.Load(ctx, community, keys)
}

func (w *watched) Commit(ctx context.Context, change store.Change) error {
	w.calls++
	err := w.Store.Commit(ctx, change)
	if w.afterCommit != nil {
		return w.afterCommit(err)
	}
	return err
}

func TestAWarmMoveTakesOneRoundTripAndATableIsSmall(t *testing.T) {
	data := &watched{Store: bottest.Bolt(t)}
	h := bottest.New(t, data)
	h.Stack(strings.Repeat("8S ", 7) + "TH " + strings.Repeat("8H ", 7) + "9H " + strings.Repeat("2C ", 30))
	everyone := func(command string, trips int) {
		for seat := range 7 {
			data.calls = 0
			if h.Do(fmt.Sprint("123456789012345678", seat, " ", command)); data.calls > trips {
				t.Errorf("%s took %d round trips", command, data.calls)
			}
		}
	}
	h.Do("admin /balance")
	everyone("/deal 5000", 2)
	h.Wait(10 * time.Second)
	everyone("/split", 1)
	everyone("/hit", 1)
	for _, record := range h.Dump().Records {
		if strings.HasPrefix(record.Key, "table/") && len(record.Value) > 4000 {
			t.Errorf("seven split seats take %d bytes", len(record.Value))
		}
	}
	everyone("/stand", 1)
	everyone("/stand", 1)
	everyone("/daily", 1)
	everyone("/baccarat tie 10", 1)
}

func TestALostReplyToACommitChangesNothingTwice(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Do("bob /balance")
		commits := 0
		h.Options.Store = &watched{Store: h.Options.Store, afterCommit: func(err error) error {
			if commits++; commits%3 == 1 {
				return errors.New("connection reset")
			}
			return err
		}}
		h.Restart()
		h.Stack("TS 9H 2D 9C 3S")
		h.Hears("alice", "/give bob 50", "alice → 9,950")
		h.Do("alice /deal 100")
		h.Wait(10 * time.Second)
		commits = 0
		h.Hears("alice", "/hit", "you have 15")
		h.Wait(time.Minute)
		if balances, _ := h.Audit(); balances["alice"] != 9850*games.Chip || len(h.Posted("timed out")) != 1 {
			h.Errorf("balances %v, results %q", balances, h.Posted("timed out"))
		}
	})
}

func TestARefusedUpdateStaysRefusedWhenDeliveredAgain(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 9H 2D 9C")
	early, replies := h.Request("alice", "/hit")
	h.Bot.Handle(t.Context(), early)
	h.Do("alice /deal", "alice /dealnow")
	h.Bot.Handle(t.Context(), early)
	if first, second := <-replies, <-replies; first.Kind != chat.Refusal || second.Text != "" {
		t.Errorf("answered %q, then %q", first.Text, second.Text)
	}
}

func TestAPanicHarmsNoOtherCommand(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	broken := true
	h.Options.Cards.NewSeed = func() cards.Seed {
		if broken {
			panic("no entropy")
		}
		return cards.Seed{1}
	}
	h.Restart()
	h.Do("alice /baccarat tie 10")
	h.Hears("alice", "/dealnow", "nothing was changed")
	h.Hears("alice", "/balance", "9,990 chips, and 10 more")
	broken = false
	h.Do("alice /dealnow")
	if _, held := h.Audit(); held != 0 {
		t.Errorf("%s chips are still held", held)
	}
}

func TestGradingOutlastsARestartAndFeedsTheBoard(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		for hand := range 20 {
			h.Stack("TS 9H TD 9C KS")
			h.Do("alice /deal 10", "alice /dealnow", "alice "+map[bool]string{true: "/hit", false: "/stand"}[hand < 5])
			if hand == 18 {
				h.Hears("alice", "/stats", "19 hands are still being graded")
				h.Restart()
				h.Wait(0)
				h.Hears("alice", "/top accuracy", "Nobody")
			}
		}
		h.Wait(0)
		h.Hears("alice", "/stats", "75.00% (15 of 20)")
		request, _ := h.Request("alice", "/balance")
		request.User.Name = "Alice\nRenamed"
		h.Bot.Handle(h.Context(), request)
		h.Hears("bob", "/top today accuracy", "Alice Renamed · 75.00% of 20")
	})
}

func TestLimits(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("alice", "/deal "+strings.Repeat("1", 1000), "at most 1,000 characters")
	h.Hears("alice", "/sim rounds=500000001", "500,000,000")
	h.Hears("alice", "/sim players=5 rounds=100000001", "100,000,000")
	h.Hears("alice", "/sim niuniu players=9 rounds=100000001", "100,000,000")
	h.Hears("alice", "/learn hands=100000001", "100,000,000")
	h.Hears("alice", "/odds streak 10000001 5", "10,000,000")
	h.Hears("alice", "/odds martingale rounds=2001", "2,000")
	for range 20 {
		h.Do("alice /baccarat tie 10", "alice /dealnow")
	}
	h.Hears("alice", "/deal", "behind with my posts")
	if h.Wait(0); strings.Count(strings.Join(h.Posted("Baccarat"), ""), "round") != 20 {
		t.Errorf("results were lost: %q", h.Posted(""))
	}

	h.Options.Unlimited = false
	h.Restart()
	for range 20 {
		h.Do("alice /balance")
	}
	h.Hears("alice", "/balance", "Too many commands")
	h.Do("bob /balance")
	h.Wait(time.Second)
	h.Do("alice /balance")
}

func TestLongJobsQueueAndLeaveTablesAlone(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	h := bottest.New(t, bottest.Bolt(t))
	var jobs []chan chat.Reply
	for who, want := range []string{"Working on it", "Queued behind 1 job."} {
		request, replies := h.Request(fmt.Sprint(who), "/learn hands=100m")
		h.Bot.Handle(t.Context(), request)
		if notice := <-replies; !notice.Interim || !strings.Contains(notice.Text, want) {
			t.Errorf("told %q, want %q", notice.Text, want)
		}
		jobs = append(jobs, replies)
	}
	h.Hears("0", "/sim", "already have a job")
	h.Hears("0", "/hint A 7 vs 9", "⭐ Hit")
	h.Do("0 /deal")

	ended, end := context.WithCancel(t.Context())
	end()
	h.Bot.Run(ended)
	for _, replies := range jobs {
		if result := bottest.Final(replies); !strings.Contains(result.Text, "Stopped early") {
			t.Errorf("at shutdown: %s", result.Text)
		}
	}
}

// stalling is a real store whose commits to one community wait for a gate.
type stalling struct {
	store.Store
	community string
	gate      chan struct{}
}

func (s stalling) Commit(ctx context.Context, change store.Change) error {
	if change.Community == s.community {
		<-s.gate
	}
	return s.Store.Commit(ctx, change)
}

func TestAFloodedCommunityHoldsUpNoOther(t *testing.T) {
	data := stalling{bottest.Bolt(t), "test:flooded", make(chan struct{})}
	h := bottest.New(t, data)
	const flood, queue = 300, 256
	replies := make(chan chat.Reply, flood)
	for who := range flood {
		request, _ := h.Request(fmt.Sprint(who), "/daily")
		request.Place.Community, request.Respond = data.community, func(reply chat.Reply) { replies <- reply }
		go h.Bot.Handle(t.Context(), request)
	}
	for range flood - queue {
		if reply := <-replies; !strings.Contains(reply.Text, "too busy") {
			t.Errorf("past the end of the queue: %s", reply.Text)
		}
	}
	h.Hears("alice", "/daily", "11,000")
	close(data.gate)
	for range queue {
		if reply := <-replies; !strings.Contains(reply.Text, "11,000") {
			t.Errorf("in the queue: %s", reply.Text)
		}
	}
}

func TestOneProcessAtATimeHoldsALease(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		first, second := h.Bot, bot.New(h.Options)
		for _, step := range []struct {
			who   *bot.Bot
			after time.Duration
			held  bool
		}{{first, 0, true}, {second, 4 * time.Second, false}, {first, 0, true}, {second, 4 * time.Second, false}, {second, time.Second, true}, {first, 0, false}} {
			h.Wait(step.after)
			if held, err := step.who.Lease(h.Context(), "poll", 5*time.Second); held != step.held || err != nil {
				h.Errorf("%+v: %v, %v", step, held, err)
			}
		}
	})
}

func TestAuditFindsAChipOutOfPlace(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("alice /deal 100")
	h.Write("player/alice", strings.Replace(h.Record("player/alice"), "990000", "990001", 1))
	var faults []string
	if err := h.Bot.Audit(t.Context(), func(account bot.Account) { faults = account.Faults }); err != nil || len(faults) != 1 || !strings.HasSuffix(faults[0], "by 0.01") {
		t.Errorf("%q, %v", faults, err)
	}
}

func TestForgetLeavesNoTrace(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Stack("TS 9H TD 9C")
		h.Do("alice /deal", "alice /dealnow", "alice /stand", "alice /tournament start baccarat hands=1", "alice /tournament join", "bob /tournament join")
		h.Wait(time.Hour)
		h.Do("alice /forget confirm")
		if all := fmt.Sprintf("%s %v", h.Dump().Records, h.Dump().Boards); strings.Contains(all, "alice") {
			h.Errorf("alice is still in %s", all)
		}
	})
}
