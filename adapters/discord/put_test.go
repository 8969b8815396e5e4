package discord_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/fake"
	"croupier/internal/markup"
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

func longText() string {
	var lines []string
	for i := range 100 {
		lines = append(lines, fmt.Sprintf("%s *_~|*_~|*_ %02d wins", markup.Bold.Wrap("seat"), i))
	}
	return strings.Join(lines, "\n")
}

func (r *rig) shownText() string {
	var texts []string
	for _, message := range r.Shown(room) {
		texts = append(texts, message.Text)
	}
	return strings.Join(texts, "\n")
}

func TestALongPostNeedsNoEmbedLinks(t *testing.T) {
	r := newRig(t)
	r.Deny(room, fake.EmbedLinks)
	post := chat.Post{Message: chat.Message{Text: longText(), Buttons: buttons}, Nonce: "first"}
	posted := r.mustPut(post)
	shown := r.Shown(room)
	last := shown[len(shown)-1]
	if r.shownText() != markup.Strip(post.Text) || len(shown[0].Buttons) != 0 || len(last.Buttons) != 1 || posted.ID != fmt.Sprint(last.ID) {
		t.Fatalf("posted %s as %+v", posted.ID, shown)
	}

	// One message cannot hold the edit, so the bot is told to post it afresh.
	post.Replaces = posted.ID
	if _, err := r.put(post); !errors.Is(err, chat.ErrGone) || len(r.Shown(room)) != 0 || r.Refusals() != 1 {
		t.Errorf("%v, after %d refusals, leaving %+v", err, r.Refusals(), r.Shown(room))
	}

	r.Deny(room, 0)
	r.clock.Jump(time.Hour)
	r.mustPut(chat.Post{Message: post.Message})
	if shown := r.Shown(room); len(shown) != 1 {
		t.Errorf("with the permission back, the post took %d messages", len(shown))
	}
}

func TestAShortEditReplacesEveryPart(t *testing.T) {
	r := newRig(t)
	r.Deny(room, fake.EmbedLinks)
	long := r.mustPut(chat.Post{Message: chat.Message{Text: longText()}})
	r.mustPut(chat.Post{Message: hello.Message, Replaces: long.ID})
	if r.shownText() != "hello" {
		t.Errorf("shown:\n%s", r.shownText())
	}
}

func TestAPicturesLongWordsNeedNoEmbedLinks(t *testing.T) {
	r := newRig(t)
	r.Deny(room, fake.EmbedLinks|fake.AttachFiles)
	r.mustPut(chat.Post{Message: chat.Message{Text: "roads", Picture: []byte("png"), Alt: longText()}})
	if r.shownText() != "roads\n"+markup.Strip(longText()) {
		t.Errorf("shown:\n%s", r.shownText())
	}
}

func TestASplitPostGoesOnWhereItStopped(t *testing.T) {
	r := newRig(t)
	r.Deny(room, fake.EmbedLinks)
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.ChannelBurst = 1 })
	post := chat.Post{Message: chat.Message{Text: longText()}, Nonce: "first"}
	r.expectWait(post, chat.RetryAfterError{Wait: 5 * time.Second})
	r.clock.Jump(5 * time.Second)
	r.mustPut(post)
	if r.shownText() != markup.Strip(post.Text) {
		t.Errorf("shown:\n%s", r.shownText())
	}
}

func TestARefusedPictureLeavesItsWords(t *testing.T) {
	r := newRig(t)
	r.Deny(room, fake.AttachFiles)
	post := chat.Post{Message: chat.Message{Text: "roads", Picture: []byte("png"), Alt: "B P B"}}
	r.mustPut(post)
	r.mustPut(post)
	if r.shownText() != "roads\nB P B\nroads\nB P B" || r.Refusals() != 1 {
		t.Errorf("%d refusals, and shown:\n%s", r.Refusals(), r.shownText())
	}
}

func TestAPictureOutlivesARefusedEmbed(t *testing.T) {
	r := newRig(t)
	r.Deny(room, fake.EmbedLinks)
	r.mustPut(chat.Post{Message: chat.Message{Text: longText(), Picture: []byte("png"), Alt: "B P B"}})
	if shown := r.Shown(room); shown[len(shown)-1].Picture == nil || strings.Contains(r.shownText(), "B P B") {
		t.Errorf("shown: %+v", shown)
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
	if shown := r.Shown(room); len(shown) != 2 || len(shown[0].Buttons) != 0 || len(shown[1].Buttons) != 1 {
		t.Errorf("with deletes failing: %+v", shown)
	}
}
