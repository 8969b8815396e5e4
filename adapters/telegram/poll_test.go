package telegram_test

import (
	"strings"
	"testing"
	"time"

	"croupier/adapters/telegram"
	"croupier/bot/chat"
	"croupier/internal/testkit/fake"
)

func (p *process) since() time.Time {
	p.Helper()
	lines := p.Lines()
	if len(lines) != 1 || lines[0].Name != p.LineOf(placeOf(busy)) {
		p.Fatalf("the lines are %v", lines)
	}
	return lines[0].Since
}

func TestTheLineFollowsThePolls(t *testing.T) {
	r := newRig(t)
	p, started := r.poller(), r.clock.Now()
	r.clock.Jump(time.Minute)
	r.server.Say(busy, alice, "hello")
	if !p.since().Equal(started) {
		t.Errorf("an unbroken line dates from %v", p.since())
	}
	r.outage(true)
	p.awaitFault("polls are failing: telegram getUpdates: 502 Bad Gateway")
	if !p.since().IsZero() {
		t.Errorf("a broken line dates from %v", p.since())
	}
	r.clock.Jump(17 * time.Second)
	r.outage(false)
	p.awaitReady()
	if !p.since().Equal(r.clock.Now()) {
		t.Errorf("a mended line dates from %v", p.since())
	}
}

func TestADeadConnectionIsReplaced(t *testing.T) {
	r := newRig(t)
	door := r.server.OpenHTTP2()
	p := r.process(telegram.Options{API: door.URL})
	p.Trust(door.Roots)
	p.start().table(placeOf(busy))
	r.server.AwaitCalls("getUpdates", 2)
	r.hurry()
	r.clock.Jump(20 * time.Second)
	door.Sever()
	pressed := r.clock.Now()
	r.server.Tap(busy, alice, "hit")
	if age := pressed.Sub(p.awaitText("hit").Sent); age != 10*time.Second {
		t.Errorf("the press may be %v old, but the connection was last heard within 10s", age)
	}
}

func TestEmptyPollsDoNotSpin(t *testing.T) {
	r := newRig(t)
	r.server.Tune(func(n *fake.TelegramNetwork) { n.EmptyPolls = true })
	r.poller()
	r.server.AwaitCalls("getUpdates", 5)
	// The first poll only tests the line, so the second follows at once.
	if hasty := r.server.HastyPolls(); hasty > 2 {
		t.Errorf("%d polls repeated an offset within half a second", hasty)
	}
}

func TestAMessageIsDatedByTheBotsClock(t *testing.T) {
	for _, skew := range []time.Duration{0, time.Hour, -time.Hour, 700 * time.Millisecond} {
		t.Run(skew.String(), func(t *testing.T) {
			r := newRig(t)
			r.server.Tune(func(n *fake.TelegramNetwork) { n.Skew = skew })
			r.hurry()
			typed := r.clock.Now()
			r.server.Say(busy, alice, "deal")
			r.clock.Jump(23*time.Hour + 200*time.Millisecond)
			if early := typed.Sub(r.poller().awaitText("deal").Sent); early < 0 || early > 2*time.Second {
				t.Errorf("the message is dated %v early", early)
			}
		})
	}
}

func TestAPressIsDatedFromTheStartOfTheGap(t *testing.T) {
	outage := func(p *process, during func()) *process {
		p.outage(true)
		p.awaitFault("502")
		during()
		p.outage(false)
		return p
	}
	restart := func(p *process, during func()) *process {
		p.stop()
		during()
		return p.poller()
	}
	for name, c := range map[string]struct {
		interrupt    func(*process, func()) *process
		length, want time.Duration
	}{
		"short outage":   {outage, 17 * time.Second, 17 * time.Second},
		"and a back-off": {outage, 32 * time.Second, 25 * time.Second},
		"longer outage":  {outage, time.Minute, time.Minute},
		"long outage":    {outage, time.Hour, 150 * time.Second},
		"short restart":  {restart, 5 * time.Second, 5 * time.Second},
		"long restart":   {restart, time.Hour, 150 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			p := r.poller()
			p.table(placeOf(busy))
			r.hurry()
			r.clock.Jump(20 * time.Second)
			p = c.interrupt(p, func() {
				r.clock.Jump(c.length)
				r.server.Tap(busy, alice, "hit")
			})
			if age := r.clock.Now().Sub(p.awaitText("hit").Sent); age != c.want {
				t.Errorf("the press may be %v old, want %v", age, c.want)
			}
			r.server.AwaitAnswer(r.server.Tap(busy, bob, "hit"))
			if sent := p.got()[1].Sent; !sent.Equal(r.clock.Now()) {
				t.Errorf("a press after the gap is dated %v", sent)
			}
		})
	}
}

func TestAPressIsNoOlderThanTheMessageBeforeIt(t *testing.T) {
	r := newRig(t)
	p := r.process(telegram.Options{})
	p.table(placeOf(busy))
	r.hurry()
	r.server.Say(quiet, bob, "hello")
	r.server.Tap(busy, alice, "hit")
	if age := r.clock.Now().Sub(p.start().awaitText("hit").Sent); age != time.Second {
		t.Errorf("the press may be %v old", age)
	}
}

func TestReadyNeedsTheCommands(t *testing.T) {
	r := newRig(t)
	r.server.Tune(func(n *fake.TelegramNetwork) { n.Refused = []string{"setMyCommands"} })
	p := r.process(telegram.Options{})
	if err := p.Ready(); err == nil {
		t.Error("ready before it has run")
	}
	p.launch().awaitFault("the commands are not registered: telegram setMyCommands: 400")
}

func TestErrorsHideTheToken(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	r.outage(true)
	p.awaitFault("502")
	r.server.Close()
	p.awaitFault("refused")
	_, err := p.Put(t.Context(), chat.Post{Place: placeOf(busy), Message: chat.Message{Text: "hello"}})
	if said := err.Error() + p.Ready().Error(); strings.Contains(said, fake.Token) {
		t.Errorf("the token shows in %s", said)
	}
}
