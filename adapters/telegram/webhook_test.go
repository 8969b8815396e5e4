package telegram_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"croupier/adapters/telegram"
	"croupier/internal/testkit/fake"
)

// hookURL is for tests in which nothing is delivered.
const hookURL = "https://bot.invalid/telegram"

func (r *rig) expectWebhookKept() {
	r.Helper()
	r.server.AwaitCalls("getUpdates", r.server.Calls("getUpdates")+5)
	if deletions := r.server.Calls("deleteWebhook"); deletions > 0 {
		r.Errorf("the poller deleted the webhook %d times", deletions)
	}
}

func TestAPollerLeavesANewerWebhookAlone(t *testing.T) {
	r := newRig(t)
	old := r.poller()
	r.server.SetWebhook(hookURL)
	old.awaitFault("webhook is active")
	r.clock.Jump(time.Hour)
	r.expectWebhookKept()
}

func TestARollingSwitchToAWebhookAndBack(t *testing.T) {
	r := newRig(t)
	leader := r.process(telegram.Options{Shared: true}).start()
	standby := r.process(telegram.Options{Shared: true}).start()
	hooked := r.process(telegram.Options{Shared: true, Webhook: hookURL}).start()
	if line := hooked.LineOf(placeOf(busy)); len(hooked.Lines()) != 1 || hooked.Lines()[0].Name != line {
		t.Errorf("a shared webhook does not hold the line %q", line)
	}
	r.expectWebhookKept()
	leader.stop()
	standby.awaitFault("webhook is active")
	r.expectWebhookKept()

	hooked.stop()
	r.clock.Jump(time.Minute)
	standby.awaitReady()
	r.server.Say(busy, alice, "hello")
	standby.awaitText("hello")
}

func TestAWebhookThatHasGoneIsPutBack(t *testing.T) {
	r := newRig(t)
	p := r.process(telegram.Options{Webhook: hookURL}).start()
	r.server.Tune(func(n *fake.TelegramNetwork) { n.Refused = []string{"setWebhook"} })
	r.server.SetWebhook("")
	p.awaitFault("the webhook is not set")
	if !p.since().IsZero() {
		t.Error("the line is up without a webhook")
	}
	r.server.Tune(func(n *fake.TelegramNetwork) { n.Refused = nil })
	r.server.AwaitWebhook()
	p.awaitReady()

	r.server.SetWebhook("https://other.invalid/")
	p.awaitFault("another address")
}

func TestFailingDeliveriesAreReported(t *testing.T) {
	r := newRig(t)
	var reaches atomic.Pointer[process]
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if p := reaches.Load(); p != nil {
			p.ServeHTTP(w, request)
		} else {
			w.WriteHeader(http.StatusBadGateway)
		}
	}))
	t.Cleanup(proxy.Close)
	p := r.process(telegram.Options{Webhook: proxy.URL, Secret: "hush"}).start()
	r.hurry()
	r.clock.Jump(time.Minute)
	typed := r.clock.Now()
	r.server.Say(busy, alice, "hello")
	p.awaitFault("deliveries are failing, with 1 waiting")
	if found, err := p.Inspect(t.Context()); err != nil || !errors.Is(found.Fault, telegram.ErrWebhookFailing) {
		t.Errorf("the inspection found %+v, %v", found, err)
	}

	r.clock.Jump(time.Hour)
	r.server.AwaitCalls("getWebhookInfo", r.server.Calls("getWebhookInfo")+2)
	reaches.Store(p)
	if early := typed.Sub(p.awaitText("hello").Sent); early != time.Second {
		t.Errorf("a late delivery is dated %v early", early)
	}
	p.awaitReady()
}

func TestInspectionOnlyReads(t *testing.T) {
	r := newRig(t)
	r.hurry()
	r.server.Say(busy, alice, "hello")
	inspect := func(webhook string) telegram.Inspection {
		found, err := r.process(telegram.Options{Webhook: webhook}).Inspect(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return found
	}
	if found := inspect(""); found != (telegram.Inspection{Waiting: 1}) {
		t.Errorf("before a first start: %+v", found)
	}
	if inspect(hookURL).Fault == nil {
		t.Error("a missing webhook went unnoticed")
	}
	r.process(telegram.Options{Webhook: hookURL}).start()
	if found := inspect(hookURL); found.Fault != nil || found.Commands != 1 {
		t.Errorf("with the webhook set: %+v", found)
	}
	if inspect("").Fault == nil {
		t.Error("a webhook in the way of polling went unnoticed")
	}
	if r.server.Calls("getUpdates") > 0 || r.server.Calls("deleteWebhook") > 0 || r.server.Calls("setWebhook") != 1 {
		t.Error("an inspection changed something")
	}
}
