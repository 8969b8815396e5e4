package outbox_test

import (
	"errors"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
)

var groupPace = chat.Pace{Gap: time.Second, Allowance: 20, Window: time.Minute}

// nextTurn asks for a redraw, and takes it as soon as the chat may be posted to. It returns how long that took.
func (o *office) nextTurn() (batch *outbox.Batch, waited time.Duration) {
	o.redraw()
	o.do(func(tx *state.Tx) { waited = max(outbox.Of(tx, place.Chat).Due().Time().Sub(o.clock.Now()), 0) })
	o.clock.Jump(waited)
	return o.lease(), waited
}

// burst posts as fast as the chat allows, and returns how many posts went before the first longer wait.
func (o *office) burst() (posts int) {
	for ; posts <= groupPace.Allowance; posts++ {
		batch, waited := o.nextTurn()
		o.record(batch, nil)
		if waited > groupPace.Gap {
			break
		}
	}
	return posts
}

func TestWhateverThePlatformMayHaveCountedShortensABurst(t *testing.T) {
	for name, c := range map[string]struct {
		before func(*office)
		burst  int
	}{
		"nothing": {func(*office) {}, 6},
		"a burst a minute ago": {func(o *office) {
			o.burst()
			o.clock.Jump(time.Minute)
		}, 6},
		"a post that failed": {func(o *office) {
			batch, _ := o.nextTurn()
			o.record(batch, errors.New("no answer"))
		}, 5},
		"a post whose sender died": {func(o *office) {
			o.nextTurn()
			o.clock.Jump(outbox.PostTimeout + 2*time.Second)
		}, 5},
		"a post that edited an older message too": {func(o *office) {
			batch, _ := o.nextTurn()
			o.do(func(tx *state.Tx) { batch.RecordPost(tx, chat.Posted{ID: "1", TidyingEdits: 1}, nil, o.pace) })
		}, 4},
		"a post before the clock went back": {func(o *office) {
			batch, _ := o.nextTurn()
			o.record(batch, nil)
			o.clock.Jump(-time.Hour)
		}, 5},
	} {
		t.Run(name, func(t *testing.T) {
			o := newOffice(t)
			o.pace = groupPace
			c.before(o)
			if got := o.burst(); got != c.burst {
				t.Errorf("the burst had %d posts, want %d", got, c.burst)
			}
			if _, waited := o.nextTurn(); waited > 4*time.Second {
				t.Errorf("a post after the burst waited %v", waited)
			}
		})
	}
}
