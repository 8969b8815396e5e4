package discord_test

import (
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/fake"
)

func (r *rig) hurry() { r.Arrange(func(c *fake.Conditions) { c.Hurry = true }) }

func (r *rig) since() time.Time { return r.adapter.Lines()[0].Since }

// outage takes the gateway down, and returns the function that ends the outage after some more time.
func (r *rig) outage() (end func(after time.Duration)) {
	r.holding.Store(true)
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.GatewayDown = true })
	r.DropGateway()
	held := next(r, r.pauses)
	return func(after time.Duration) {
		r.clock.Jump(after)
		r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.GatewayDown = false })
		r.end(held)
		r.AwaitGateway()
	}
}

func TestCommandsSentDuringAReconnectAreHeardOnce(t *testing.T) {
	t.Parallel()
	for name, disturb := range map[string]func(*fake.Discord){
		"op 7":      (*fake.Discord).Reconnect,
		"cut":       (*fake.Discord).DropGateway,
		"close":     func(d *fake.Discord) { d.CloseGateway(4000) },
		"op 9 true": func(d *fake.Discord) { d.InvalidateSessions(true) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t).start()
			r.hurry()
			heard := map[string]bool{}
			for range 3 {
				disturb(r.Discord)
				heard[r.ask(room).ID] = true
				if logins := r.AwaitGateway(); logins != 1 {
					t.Fatalf("%d logins", logins)
				}
			}
			r.stop()
			if len(heard) != 3 || len(r.commands) != 0 {
				t.Errorf("heard %d commands, and %d more", len(heard), len(r.commands))
			}
		})
	}
}

func TestALostSessionIsReplacedAndBreaksTheLine(t *testing.T) {
	t.Parallel()
	for name, disturb := range map[string]func(*fake.Discord){
		"4007":       func(d *fake.Discord) { d.CloseGateway(4007) },
		"4009":       func(d *fake.Discord) { d.CloseGateway(4009) },
		"op 9 false": func(d *fake.Discord) { d.InvalidateSessions(false) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t).start()
			before := r.since()
			disturb(r.Discord)
			if logins := r.AwaitGateway(); logins != 2 || !r.since().After(before) {
				t.Errorf("%d logins; the line was up from %s, and is from %s", logins, before, r.since())
			}
			r.ask(room)
		})
	}
}

func TestASocketThatTheBotGivesUpOnKeepsItsSession(t *testing.T) {
	r := newRig(t).start()
	r.holding.Store(true)
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.GatewayDown = true })
	r.Reconnect()
	held := next(r, r.pauses)
	r.AwaitHangUp()
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.GatewayDown = false })
	r.end(held)
	if logins := r.AwaitGateway(); logins != 1 {
		t.Errorf("%d logins", logins)
	}
}

func TestAMissedHeartbeatMeansADeadSocket(t *testing.T) {
	r := newRig(t).start()
	before := r.since()
	// This is answered only after the last heartbeat's answer has been read.
	r.ask(room)
	r.DeadenGateway()
	r.hurry()
	r.Say(room, alice, "/balance")
	for range 2 {
		r.clock.Jump(5 * time.Second)
		r.beats <- r.clock.Now()
	}
	if request := next(r, r.commands); !request.Sent.Equal(before) || !request.Lapsed {
		t.Errorf("the replayed command was sent at %s, not %s; lapsed: %t", before, request.Sent, request.Lapsed)
	}
	if logins := r.AwaitGateway(); logins != 1 || !r.since().Equal(r.clock.Now()) {
		t.Errorf("%d logins, and the line is up from %s", logins, r.since())
	}
}

func TestAnsweredHeartbeatsKeepTheSocket(t *testing.T) {
	r := newRig(t).start()
	before := r.since()
	for range 5 {
		r.clock.Jump(5 * time.Second)
		r.beat()
	}
	if !r.since().Equal(before) {
		t.Errorf("the line broke at %s", r.since())
	}
}

// beat returns once a heartbeat has been sent and its answer read.
func (r *rig) beat() {
	before := r.Heartbeats()
	r.beats <- r.clock.Now()
	r.await("a heartbeat", func() bool { return r.Heartbeats() > before })
	r.ask(room)
}

func TestOnlyASlowResumeBreaksTheLine(t *testing.T) {
	r := newRig(t).start()
	before := r.since()
	r.clock.Jump(time.Hour)
	r.Reconnect()
	r.AwaitGateway()
	if before.IsZero() || !r.since().Equal(before) {
		t.Errorf("a prompt resume moved the line from %s to %s", before, r.since())
	}

	end := r.outage()
	r.awaitUnready("gateway shard 0 is down")
	if !r.since().IsZero() {
		t.Errorf("a line that is down has been up since %s", r.since())
	}
	end(10 * time.Second)
	if !r.since().Equal(r.clock.Now()) || len(r.Logins()) != 1 || r.adapter.Ready() != nil {
		t.Errorf("up from %s after %d logins: %v", r.since(), len(r.Logins()), r.adapter.Ready())
	}
}

func TestEachShardIsALine(t *testing.T) {
	r := newRig(t)
	r.options.FirstShard, r.options.LastShard, r.options.Shards = 1, 2, 4
	r.build()
	lines := r.adapter.Lines()
	lineOf := func(community string) string { return r.adapter.LineOf(chat.Place{Community: community}) }
	if len(lines) != 2 || lines[0].Name != lineOf("discord:20971520") || lines[1].Name != lineOf("discord:8388608") {
		t.Errorf("servers 5 and 2 are not on the lines %v", lines)
	}
	if private := lineOf("discord:dm4194304"); private != lineOf("discord:16777216") || private == lines[0].Name {
		t.Errorf("direct messages are on %q", private)
	}

	r.options.PublicKey = make([]byte, 32)
	r.build()
	if line := r.adapter.LineOf(place); line != "" || len(r.adapter.Lines()) != 0 {
		t.Errorf("an endpoint has the line %q, of %v", line, r.adapter.Lines())
	}
}

func (r *rig) expectSpacedLogins(concurrency int64) {
	r.Helper()
	last := map[int64]time.Time{}
	for _, login := range r.Logins() {
		if gap := login.At.Sub(last[login.Shard%concurrency]); gap < 5*time.Second {
			r.Errorf("shard %d logged in %s after another", login.Shard, gap)
		}
		last[login.Shard%concurrency] = login.At
	}
}

func TestRefusedLoginsAreSpaced(t *testing.T) {
	r := newRig(t)
	r.Invalidate = 4
	if logins := r.start().AwaitGateway(); logins != 5 {
		t.Errorf("%d logins", logins)
	}
	r.expectSpacedLogins(1)
}

func TestRestartsAreSpaced(t *testing.T) {
	r := newRig(t)
	for range 4 {
		r.start().stop()
	}
	r.expectSpacedLogins(1)
}

func TestShardsLogInAsConcurrencyAllows(t *testing.T) {
	r := newRig(t)
	r.options.LastShard, r.options.Shards = 2, 3
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.Concurrency = 3 })
	r.holding.Store(true)
	r.start().stop()

	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.Concurrency = 1 })
	r.clock.Jump(time.Minute)
	r.launch()
	for want := 4; want < 6; want++ {
		held := next(r, r.pauses)
		r.await("a login", func() bool { return len(r.Logins()) >= want })
		if logins := len(r.Logins()); logins != want || held.length < 5*time.Second {
			t.Fatalf("%d logins before a pause of %s", logins, held.length)
		}
		r.clock.Jump(held.length)
		close(held.over)
	}
	r.AwaitGateway()
}

func TestASpentRationIsWaitedOut(t *testing.T) {
	r := newRig(t)
	r.SetLoginsLeft(1, 3*time.Minute)
	r.launch()
	held := next(r, r.pauses)
	r.awaitUnready("logins is spent")
	if len(r.Logins()) != 0 {
		t.Fatal("the last login was used")
	}
	r.end(held)
	r.AwaitGateway()
	r.await("the adapter to be ready", func() bool { return r.adapter.Ready() == nil })
}

func TestALowRationIsStretchedOverTheDay(t *testing.T) {
	r := newRig(t)
	r.SetLoginsLeft(100, 10*time.Hour)
	r.launch()
	held := next(r, r.pauses)
	r.awaitUnready("logins is low")
	if held.length < 6*time.Minute || held.length > 8*time.Minute || len(r.Logins()) != 0 {
		t.Fatalf("%d logins before a pause of %s", len(r.Logins()), held.length)
	}
	r.end(held)
	r.AwaitGateway()
}
