package telegram_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"croupier/adapters/telegram"
	"croupier/bot/chat"
	"croupier/internal/testkit/fake"
)

// flood sends the busy group so many messages that each stall, and returns their texts.
func (r *rig) flood(count int) (texts []string) {
	r.hurry()
	for n := range count {
		texts = append(texts, fmt.Sprint("slow ", n))
		r.server.Say(busy, alice, texts[n])
	}
	return texts
}

func (p *process) expectInOrder(want []string) {
	p.Helper()
	p.awaitText(want[len(want)-1])
	if got := p.texts(); !slices.Equal(got, want) {
		p.Errorf("handled %d updates, want %d in order: %q", len(got), len(want), got)
	}
	p.await("the spool to empty", func() bool { return p.spooledUpdates() == 0 })
}

func TestAFloodedChatHoldsNoOther(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	p.table(placeOf(quiet))
	texts := r.flood(1000)
	r.server.AwaitAnswer(r.server.Tap(quiet, bob, "hit"))
	p.release()
	p.expectInOrder(append([]string{"hit"}, texts...))
}

func TestASlowAdminCheckHoldsNoOtherChat(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	r.hurry()
	r.server.SetUp(busy.Group, func(g *fake.TelegramGroup) { g.SlowAdmins = true })
	r.server.Say(busy, alice, "settings")
	r.server.AwaitCalls("getChatAdministrators", 1)
	r.server.Say(quiet, bob, "hello")
	p.awaitText("hello")
	r.server.SetUp(busy.Group, func(g *fake.TelegramGroup) { g.SlowAdmins = false })
	p.expectInOrder([]string{"hello", "settings"})
}

func TestOrdinaryUpdatesAreNotSpooled(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	for group := range int64(20) {
		r.server.Say(fake.Room{Group: 1 + group}, alice, "hello")
	}
	p.stop()
	if len(p.got()) != 20 || r.updateWrites != 0 {
		t.Errorf("%d updates took %d writes", len(p.got()), r.updateWrites)
	}
}

func TestSpooledUpdatesOutlastACrash(t *testing.T) {
	for name, next := range map[string]telegram.Options{
		"poller":         {},
		"webhook":        {Webhook: hookURL},
		"shared webhook": {Webhook: hookURL, Shared: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			texts := r.flood(300)
			first := r.poller()
			r.server.AwaitConfirmed()
			sent := r.clock.Now()
			first.crash()

			r.clock.Jump(time.Hour)
			second := r.process(next).start()
			second.release()
			second.expectInOrder(texts)
			if got := second.got()[0].Sent; got.After(sent) || got.IsZero() {
				t.Errorf("an update of %v was replayed as one of %v", sent, got)
			}
		})
	}
}

func TestTheNextPollerTakesOverTheSpool(t *testing.T) {
	r := newRig(t)
	texts := r.flood(200)
	first := r.process(telegram.Options{Shared: true}).start()
	second := r.process(telegram.Options{Shared: true}).start()
	if lines := second.Lines(); len(lines) > 0 {
		t.Errorf("a process that waits for the lease holds %v", lines)
	}
	r.server.AwaitConfirmed()
	first.stop()
	second.release()
	second.expectInOrder(texts[len(first.got()):])
}

func TestAChatWaitsWhileItsHandledUpdatesStaySpooled(t *testing.T) {
	r := newRig(t)
	texts := r.flood(400)
	p := r.poller()
	r.server.AwaitConfirmed()
	r.locked(func() { r.noRemovals = true })
	p.release()
	r.await("removals to fail", func() (failed bool) {
		r.locked(func() { failed = r.failures >= 3 })
		return failed
	})
	if handled := len(p.got()); handled >= 256 {
		t.Errorf("a crash would now replay %d handled updates, more than the bot remembers", handled)
	}
	r.locked(func() { r.noRemovals = false })
	p.expectInOrder(texts)
}

func TestNothingIsConfirmedThatCouldNotBeSpooled(t *testing.T) {
	r := newRig(t)
	first := r.poller()
	r.locked(func() { first.dead = true })
	texts := r.flood(30)
	r.server.AwaitCalls("getUpdates", r.server.Calls("getUpdates")+3)
	r.outage(true)
	first.crash()
	r.outage(false)
	second := r.poller()
	second.release()
	second.expectInOrder(texts)
}

func TestAChatsBacklogIsBounded(t *testing.T) {
	r := newRig(t)
	texts := r.flood(200)
	r.server.Add(busy, alice, false)
	p := r.process(telegram.Options{})
	p.Bound(50, 1000)
	p.start()
	r.server.AwaitConfirmed()
	p.release()
	// The removal, which has no text, is kept.
	p.expectInOrder(append(texts[:50], ""))
}

func TestPollingPausesWhileTooMuchWaits(t *testing.T) {
	r := newRig(t)
	texts := r.flood(300)
	p := r.process(telegram.Options{})
	p.Bound(1000, 150)
	p.launch().awaitFault("too many updates")
	if spooled := r.spooledUpdates(); spooled >= 300 {
		t.Errorf("%d updates were taken", spooled)
	}
	p.release()
	p.expectInOrder(texts)
}

// MayWant implements chat.Sifter.
func (*process) MayWant(request chat.Request) bool { return request.Text != "gossip" }

func TestTalkIsNeverSpooled(t *testing.T) {
	r := newRig(t)
	r.hurry()
	p := r.poller()
	r.server.Say(busy, alice, "slow")
	for range 12 {
		r.server.Say(busy, bob, "gossip")
	}
	r.server.Say(quiet, bob, "last")
	p.awaitText("last")
	r.await("the slow update alone to be spooled", func() bool { return r.spooledUpdates() == 1 })
}

func TestAChatThatIsBehindCountsAsUnheard(t *testing.T) {
	r := newRig(t)
	r.hurry()
	p := r.poller()
	r.server.Say(busy, alice, "slow")
	r.server.Say(busy, bob, "hit")
	r.server.Say(quiet, bob, "last")
	p.awaitText("last")
	r.clock.Jump(3 * time.Second)
	up := p.Lines()[0].Name
	if p.LineOf(chat.Place{Chat: "-1"}) == up || p.LineOf(chat.Place{Chat: "-2"}) != up {
		t.Error("the busy chat alone should be off the line")
	}
	p.release()
	r.await("the chat to catch up", func() bool { return p.LineOf(chat.Place{Chat: "-1"}) == up })
}
