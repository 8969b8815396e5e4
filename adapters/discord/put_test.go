package discord_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/markup"
	"croupier/internal/testkit/fake"
)

var (
	hello   = chat.Post{Message: chat.Message{Text: "hello"}}
	buttons = [][]chat.Button{{{Label: "Hit", Data: "hit"}}}
	// elsewhere is another channel of the same server.
	elsewhere = chat.Post{Message: hello.Message, Place: chat.Place{Community: place.Community, Chat: "4194312"}}
)

func (r *rig) expectWait(post chat.Post, want chat.RetryAfterError) {
	r.Helper()
	_, err := r.put(post)
	if got, ok := errors.AsType[*chat.RetryAfterError](err); !ok || *got != want {
		r.Fatalf("got %v (%+v), want %+v", err, got, want)
	}
}

func TestAnEmptyBucketIsWaitedFor(t *testing.T) {
	r := newRig(t)
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.ChannelBurst = 2 })
	r.mustPut(hello)
	r.clock.Jump(time.Second)
	r.mustPut(hello)
	r.expectWait(hello, chat.RetryAfterError{Wait: 4 * time.Second})
	r.mustPut(elsewhere)
	r.clock.Jump(4 * time.Second)
	r.mustPut(hello)
	if r.Refusals() != 0 {
		t.Errorf("%d requests were refused", r.Refusals())
	}
}

func TestAGlobalLimitPausesEverythingButInteractions(t *testing.T) {
	t.Parallel()
	for name, limit := range map[string]func(*fake.Discord, time.Duration){
		"global":           (*fake.Discord).LimitGlobally,
		"bare Retry-After": (*fake.Discord).BlockAtEdge,
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t).start()
			limit(r.Discord, 30*time.Second)
			r.expectWait(hello, chat.RetryAfterError{Wait: 30 * time.Second, Global: true})
			r.clock.Jump(10 * time.Second)
			r.expectWait(elsewhere, chat.RetryAfterError{Wait: 20 * time.Second, Global: true})
			r.ask(room)
			r.clock.Jump(20 * time.Second)
			r.mustPut(elsewhere)
			if r.Refusals() != 1 {
				t.Errorf("%d requests were refused", r.Refusals())
			}
		})
	}
}

func TestAChannelsLimitPausesNoOther(t *testing.T) {
	r := newRig(t)
	r.Arrange(func(c *fake.Conditions) { c.Fault = func() fake.Fault { return fake.TooMany } })
	r.expectWait(hello, chat.RetryAfterError{Wait: 800 * time.Millisecond})
	r.Arrange(func(c *fake.Conditions) { c.Fault = nil })
	r.mustPut(elsewhere)
}

func (r *rig) shownText() string {
	var texts []string
	for _, message := range r.Shown(room) {
		texts = append(texts, message.Text)
	}
	return strings.Join(texts, "\n")
}

func TestARefusedPictureLeavesItsWords(t *testing.T) {
	r := newRig(t)
	r.Deny(room, fake.AttachFiles)
	post := chat.Post{Message: chat.Message{Text: "roads", Picture: []byte("png"), Alt: "B P B"}}
	r.mustPut(post)
	r.mustPut(post)
	if r.shownText() != "B P B\nB P B" || r.Refusals() != 1 {
		t.Errorf("%d refusals, and shown:\n%s", r.Refusals(), r.shownText())
	}
}

func TestAnInteractionTellsWhatAChannelAllows(t *testing.T) {
	r := newRig(t).start()
	post := chat.Post{Message: chat.Message{Text: "roads", Picture: []byte("png")}}
	for _, denied := range []fake.Permission{fake.AttachFiles, 0} {
		r.Deny(room, denied)
		r.ask(room)
		r.mustPut(post)
		shown := r.Shown(room)
		if got := shown[len(shown)-1].Picture != nil; got != (denied == 0) || r.Refusals() != 0 {
			t.Errorf("denied %d: picture %t, after %d refusals", denied, got, r.Refusals())
		}
	}
}

func TestRefusalsAreToldApart(t *testing.T) {
	r := newRig(t)
	r.LockThread(fake.Room{Group: 1, Channel: 1007}, true)
	inThread := chat.Post{Message: hello.Message, Place: chat.Place{Community: place.Community, Chat: "4195311"}}
	if _, err := r.put(inThread); !errors.Is(err, chat.ErrClosed) {
		t.Errorf("in a locked thread: %v", err)
	}
	r.Deny(room, fake.SendMessages)
	picture := chat.Post{Message: chat.Message{Text: "roads", Picture: []byte("png")}}
	if _, err := r.put(picture); !errors.Is(err, chat.ErrForbidden) {
		t.Errorf("without Send Messages: %v", err)
	}
	r.Deny(room, 0)
	r.mustPut(picture)
	if r.Shown(room)[0].Picture == nil {
		t.Error("a channel that took no posts was then thought to take no pictures")
	}
}

func TestASupersededMessageIsRetired(t *testing.T) {
	r := newRig(t)
	table := chat.Post{Message: chat.Message{Text: "table", Buttons: buttons}}
	table.Supersedes = r.mustPut(table).ID
	table.Supersedes = r.mustPut(table).ID
	if shown := r.Shown(room); len(shown) != 1 || fmt.Sprint(shown[0].ID) != table.Supersedes {
		t.Fatalf("shown: %+v", shown)
	}
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.DeletesDown = true })
	r.mustPut(table)
	if shown := r.Shown(room); len(shown) != 2 || shown[0].Text != "table" || len(shown[0].Buttons) != 0 || len(shown[1].Buttons) != 1 {
		t.Errorf("with deletes failing: %+v", shown)
	}
}

func TestOnlyAPingRings(t *testing.T) {
	r := newRig(t)
	edit := hello
	edit.Replaces = r.mustPut(hello).ID
	r.mustPut(edit)
	r.mustPut(chat.Post{Message: chat.Message{Text: "@everyone <@2>", Picture: []byte("png")}})
	r.mustPut(chat.Post{Message: chat.Message{Text: markup.Ping("2", "bob")}})
	if rung := r.Rung(room); len(rung) != 1 || len(rung[0].Pings) != 1 {
		t.Errorf("these rang: %+v", rung)
	}
}

func TestAMessageMayBeRemovedTwice(t *testing.T) {
	r := newRig(t)
	id := r.mustPut(hello).ID
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.DeletesDown = true })
	if err := r.adapter.Remove(t.Context(), place, id); err == nil || errors.Is(err, chat.ErrRejected) {
		t.Errorf("a fault that may pass was reported as %v", err)
	}
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.DeletesDown = false })
	for range 2 {
		if err := r.adapter.Remove(t.Context(), place, id); err != nil || len(r.Shown(room)) > 0 {
			t.Errorf("got %v, and the channel shows %+v", err, r.Shown(room))
		}
	}
}
