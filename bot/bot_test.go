package bot_test

import (
	"bytes"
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
	"croupier/store"
)

// watched is a real store whose calls are counted, and whose commits can be tampered with.
type watched struct {
	store.Store
	calls       int
	afterCommit func(error) error
}

func (w *watched) Load(ctx context.Context, community string, action store.ActionID, keys []string) (store.Snapshot, error) {
	w.calls++
	return w.Store.Load(ctx, community, action, keys)
}

func (w *watched) Commit(ctx context.Context, change store.Change) error {
	w.calls++
	err := w.Store.Commit(ctx, change)
	if w.afterCommit != nil {
		return w.afterCommit(err)
	}
	return err
}

func TestAnActionTakesAtMostThreeRoundTripsAndATableIsSmall(t *testing.T) {
	data := &watched{Store: newBolt(t)}
	h := newHouse(t, data)
	h.stack(strings.Repeat("8S ", 7) + "TH " + strings.Repeat("8H ", 7) + "9H " + strings.Repeat("2C ", 30))
	everyone := func(command string) {
		for seat := range 7 {
			data.calls = 0
			if h.do(fmt.Sprint("123456789012345678", seat, " ", command)); data.calls > 3 {
				t.Errorf("%s took %d round trips", command, data.calls)
			}
		}
	}
	everyone("/deal 5000")
	h.wait(10 * time.Second)
	everyone("/split")
	everyone("/hit")
	for _, record := range h.dump().Records {
		if strings.HasPrefix(record.Key, "table/") && len(record.Value) > 4000 {
			t.Errorf("seven split seats take %d bytes", len(record.Value))
		}
	}
	everyone("/stand")
	everyone("/stand")
	everyone("/daily")
	everyone("/baccarat tie 10")
}

func TestALostReplyToACommitChangesNothingTwice(t *testing.T) {
	onBothStores(t, func(h *house) {
		h.do("bob /balance")
		commits := 0
		h.options.Store = &watched{Store: h.options.Store, afterCommit: func(err error) error {
			if commits++; commits%3 == 1 {
				return errors.New("connection reset")
			}
			return err
		}}
		h.restart()
		h.stack("TS 9H 2D 9C 3S")
		h.hears("alice", "/give bob 50", "alice → 9,950")
		h.do("alice /deal 100")
		h.wait(10 * time.Second)
		commits = 0
		h.hears("alice", "/hit", "you have 15")
		h.wait(time.Minute)
		if balances, _ := h.audit(); balances["alice"] != 9850*games.Chip || len(h.posted("timed out")) != 1 {
			h.Errorf("balances %v, results %q", balances, h.posted("timed out"))
		}
	})
}

func TestARefusedUpdateStaysRefusedWhenDeliveredAgain(t *testing.T) {
	h := newHouse(t, newBolt(t))
	h.stack("TS 9H 2D 9C")
	early, replies := h.request("alice", "/hit")
	h.bot.Handle(t.Context(), early)
	h.do("alice /deal", "alice /dealnow")
	h.bot.Handle(t.Context(), early)
	if first, second := <-replies, <-replies; first.Kind != chat.Refusal || second.Text != "" {
		t.Errorf("answered %q, then %q", first.Text, second.Text)
	}
}

func TestAPanicHarmsNoOtherCommand(t *testing.T) {
	h := newHouse(t, newBolt(t))
	broken := true
	h.options.Cards.NewSeed = func() cards.Seed {
		if broken {
			panic("no entropy")
		}
		return cards.Seed{1}
	}
	h.restart()
	h.do("alice /baccarat tie 10")
	h.hears("alice", "/dealnow", "nothing was changed")
	h.hears("alice", "/balance", "9,990 chips, and 10 more")
	broken = false
	h.do("alice /dealnow")
	if _, held := h.audit(); held != 0 {
		t.Errorf("%s chips are still held", held)
	}
}

func TestGradingOutlastsARestartAndFeedsTheBoard(t *testing.T) {
	onBothStores(t, func(h *house) {
		for hand := range 20 {
			h.stack("TS 9H TD 9C KS")
			h.do("alice /deal 10", "alice /dealnow", "alice "+map[bool]string{true: "/hit", false: "/stand"}[hand < 5])
			if hand == 18 {
				h.hears("alice", "/stats", "19 hands are still being graded")
				h.restart()
				h.wait(0)
				h.hears("alice", "/top accuracy", "Nobody")
			}
		}
		h.wait(0)
		h.hears("alice", "/stats", "75.00% (15 of 20)")
		request, _ := h.request("alice", "/balance")
		request.User.Name = "Alice\nRenamed"
		h.bot.Handle(h.Context(), request)
		h.hears("bob", "/top today accuracy", "Alice Renamed · 75.00% of 20")
	})
}

func TestLimits(t *testing.T) {
	h := newHouse(t, newBolt(t))
	h.hears("alice", "/deal "+strings.Repeat("1", 1000), "at most 1,000 characters")
	h.hears("alice", "/sim rounds=100000001", "100,000,000")
	h.hears("alice", "/odds streak 10000001 5", "10,000,000")
	h.hears("alice", "/odds martingale rounds=2001", "2,000")
	for range 20 {
		h.do("alice /baccarat tie 10", "alice /dealnow")
	}
	h.hears("alice", "/deal", "still being posted")
	if h.wait(0); strings.Count(strings.Join(h.posted("Baccarat"), ""), "round") != 20 {
		t.Errorf("results were lost: %q", h.posted(""))
	}

	h.options.Unlimited = false
	h.restart()
	for range 20 {
		h.do("alice /balance")
	}
	h.hears("alice", "/balance", "Too many commands")
	h.do("bob /balance")
	h.wait(time.Second)
	h.do("alice /balance")
}

func TestLongJobsQueueAndLeaveTablesAlone(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	h := newHouse(t, newBolt(t))
	var jobs []chan chat.Reply
	for who, want := range []string{"Working on it", "Queued behind 1 job."} {
		request, replies := h.request(fmt.Sprint(who), "/learn hands=100m")
		h.bot.Handle(t.Context(), request)
		if notice := <-replies; !notice.Interim || !strings.Contains(notice.Text, want) {
			t.Errorf("told %q, want %q", notice.Text, want)
		}
		jobs = append(jobs, replies)
	}
	h.hears("0", "/sim", "already have a job")
	h.hears("0", "/hint A 7 vs 9", "⭐ Hit")
	h.do("0 /deal")

	ended, end := context.WithCancel(t.Context())
	end()
	h.bot.Run(ended)
	for _, replies := range jobs {
		if result := final(replies); !strings.Contains(result.Text, "Stopped early") {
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
	data := stalling{newBolt(t), "test:flooded", make(chan struct{})}
	h := newHouse(t, data)
	const flood, queue = 300, 256
	replies := make(chan chat.Reply, flood)
	for who := range flood {
		request, _ := h.request(fmt.Sprint(who), "/daily")
		request.Place.Community, request.Respond = data.community, func(reply chat.Reply) { replies <- reply }
		go h.bot.Handle(t.Context(), request)
	}
	for range flood - queue {
		if reply := <-replies; !strings.Contains(reply.Text, "too busy") {
			t.Errorf("past the end of the queue: %s", reply.Text)
		}
	}
	h.hears("alice", "/daily", "11,000")
	close(data.gate)
	for range queue {
		if reply := <-replies; !strings.Contains(reply.Text, "11,000") {
			t.Errorf("in the queue: %s", reply.Text)
		}
	}
}

func TestOneProcessAtATimeHoldsALease(t *testing.T) {
	onBothStores(t, func(h *house) {
		first, second := h.bot, bot.New(h.options)
		for _, step := range []struct {
			who   *bot.Bot
			after time.Duration
			held  bool
		}{{first, 0, true}, {second, 4 * time.Second, false}, {first, 0, true}, {second, 4 * time.Second, false}, {second, time.Second, true}, {first, 0, false}} {
			h.wait(step.after)
			if held, err := step.who.Lease(h.Context(), "poll", 5*time.Second); held != step.held || err != nil {
				h.Errorf("%+v: %v, %v", step, held, err)
			}
		}
	})
}

func (h *house) rewrite(key string, change func([]byte) []byte) {
	snapshot, err := h.options.Store.Load(h.Context(), place.Community, 0, []string{key})
	if err == nil {
		err = h.options.Store.Commit(h.Context(), store.Change{
			Community: place.Community, Version: snapshot.Version, Next: 1, Records: []store.Record{{Key: key, Value: change(snapshot.Values[0])}},
		})
	}
	if err != nil {
		h.Fatal(err)
	}
}

func TestNewerDataIsRefusedAndKept(t *testing.T) {
	h := newHouse(t, newBolt(t))
	h.do("alice /balance")
	var backup bytes.Buffer
	if _, err := h.bot.Backup(t.Context(), &backup); err != nil {
		t.Fatal(err)
	}
	h.rewrite("player/alice", func([]byte) []byte { return []byte(`3{"coins":5}`) })
	h.hears("alice", "/daily", "newer Croupier")
	if _, err := h.bot.Restore(t.Context(), bytes.NewReader(backup.Bytes()), true); err == nil || !strings.Contains(err.Error(), "format 3") {
		t.Errorf("restoring over newer data: %v", err)
	}
	if records := h.dump().Records; string(records[len(records)-1].Value) != `3{"coins":5}` {
		t.Errorf("the record became %s", records[len(records)-1].Value)
	}
}

func TestAuditFindsAChipOutOfPlace(t *testing.T) {
	h := newHouse(t, newBolt(t))
	h.do("alice /deal 100")
	h.rewrite("player/alice", func(old []byte) []byte { return bytes.Replace(old, []byte("990000"), []byte("990001"), 1) })
	var faults []string
	if err := h.bot.Audit(t.Context(), func(account bot.Account) { faults = account.Faults }); err != nil || len(faults) != 1 || !strings.HasSuffix(faults[0], "by 0.01") {
		t.Errorf("%q, %v", faults, err)
	}
}

func TestForgetLeavesNoTrace(t *testing.T) {
	onBothStores(t, func(h *house) {
		h.stack("TS 9H TD 9C")
		h.do("alice /deal", "alice /dealnow", "alice /stand", "alice /tournament start baccarat hands=1", "alice /tournament join", "bob /tournament join")
		h.wait(time.Hour)
		h.do("alice /forget confirm")
		if all := fmt.Sprintf("%s %v", h.dump().Records, h.dump().Boards); strings.Contains(all, "alice") {
			h.Errorf("alice is still in %s", all)
		}
	})
}
