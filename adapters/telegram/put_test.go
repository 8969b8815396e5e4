package telegram_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"croupier/adapters/telegram"
	"croupier/bot/chat"
	"croupier/internal/markup"
	"croupier/internal/testkit/fake"
)

func placeOf(room fake.Room) chat.Place {
	place := chat.Place{Community: fmt.Sprint("telegram:", -room.Group), Chat: fmt.Sprint(-room.Group)}
	if room.Channel != 0 {
		place.Topic = fmt.Sprint(room.Channel)
	}
	return place
}

func hello(room fake.Room) chat.Post {
	return chat.Post{Place: placeOf(room), Message: chat.Message{Text: "hello"}}
}

type roundTrip func(*http.Request) (*http.Response, error)

func (f roundTrip) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

func TestRefusalsAreClassified(t *testing.T) {
	p := newRig(t).process(telegram.Options{})
	for refusal, want := range map[string]error{
		"400 Bad Request: TOPIC_CLOSED":                                        chat.ErrClosed,
		"400 Bad Request: CHAT_RESTRICTED":                                     chat.ErrClosed,
		"400 Bad Request: CHAT_SEND_PLAIN_FORBIDDEN":                           chat.ErrClosed,
		"400 Bad Request: not enough rights to send text messages to the chat": chat.ErrClosed,
		"400 Bad Request: TOPIC_DELETED":                                       chat.ErrGone,
		"400 Bad Request: message thread not found":                            chat.ErrGone,
		"400 Bad Request: message to be replied not found":                     chat.ErrGone,
		"400 Bad Request: chat not found":                                      chat.ErrForbidden,
		"403 Forbidden: bot was blocked by the user":                           chat.ErrForbidden,
		"400 Bad Request: can't parse entities":                                chat.ErrRejected,
	} {
		p.Transport(roundTrip(func(*http.Request) (*http.Response, error) {
			body := fmt.Sprintf(`{"ok":false,"error_code":%s,"description":%q}`, refusal[:3], refusal[4:])
			return &http.Response{StatusCode: http.StatusBadRequest, Body: io.NopCloser(strings.NewReader(body))}, nil
		}))
		if _, err := p.Put(t.Context(), hello(busy)); !errors.Is(err, want) {
			t.Errorf("%s gave %v, want %v", refusal, err, want)
		}
	}
}

func TestAPostOutlastsAFloodWait(t *testing.T) {
	p := newRig(t).process(telegram.Options{})
	before, deadline := time.Now(), time.Time{}
	p.Transport(roundTrip(func(request *http.Request) (*http.Response, error) {
		deadline, _ = request.Context().Deadline()
		return nil, io.EOF
	}))
	if _, err := p.Put(t.Context(), hello(busy)); err == nil || deadline.Sub(before) < 15*time.Second {
		t.Errorf("the post was given %v, and ended with %v", deadline.Sub(before), err)
	}
}

func TestOnlyASupergroupHasPositions(t *testing.T) {
	r := newRig(t)
	r.server.SetUp(busy.Group, func(g *fake.TelegramGroup) { g.Basic = true })
	p := r.poller()
	for _, room := range []fake.Room{busy, quiet, {Channel: alice.ID}} {
		r.server.Say(room, alice, fmt.Sprint(room))
		request := p.awaitText(fmt.Sprint(room))
		posted := p.table(request.Place)
		if want := room == quiet; (request.Position != 0) != want || (posted.Position != 0) != want {
			t.Errorf("%v has the positions %d and %d", room, request.Position, posted.Position)
		}
	}
}

func TestASupersededTableIsRetired(t *testing.T) {
	r := newRig(t)
	p := r.process(telegram.Options{})
	for _, c := range []struct {
		room  fake.Room
		age   time.Duration
		left  int
		edits int
	}{{busy, time.Minute, 1, 0}, {quiet, 49 * time.Hour, 2, 1}} {
		post := hello(c.room)
		post.Supersedes = p.table(post.Place).ID
		r.clock.Jump(c.age)
		if posted, err := p.Put(t.Context(), post); err != nil || posted.TidyingEdits != c.edits {
			t.Fatal(posted, err)
		}
		if shown := r.server.Shown(c.room); len(shown) != c.left || len(shown[0].Buttons) > 0 {
			t.Errorf("after %v the chat shows %+v", c.age, shown)
		}
		r.clock.Jump(time.Minute)
		post.Supersedes = "1"
		if _, err := p.Put(t.Context(), post); err != nil {
			t.Errorf("a table that was already gone failed the post: %v", err)
		}
	}
}

func TestTheOverallLimitIsLeftToTheBot(t *testing.T) {
	r := newRig(t)
	r.hurry()
	r.server.Tune(func(n *fake.TelegramNetwork) { n.OverallLimit = true })
	p := r.process(telegram.Options{})
	for group := range int64(30) {
		p.table(placeOf(fake.Room{Group: 1 + group}))
	}
	_, err := p.Put(t.Context(), hello(fake.Room{Group: 31}))
	if wait, ok := errors.AsType[*chat.RetryAfterError](err); !ok || wait.Global || r.server.FloodWaits() != 1 {
		t.Errorf("the 31st post in a second gave %v", err)
	}
	if most := p.Limits().PerSecond; most <= 0 || most >= 30 {
		t.Errorf("the bot is allowed %v posts a second", most)
	}
}

func TestOnlyAPingRings(t *testing.T) {
	r := newRig(t)
	p := r.process(telegram.Options{})
	for _, message := range []chat.Message{{Text: "@bob"}, {Text: "table", Picture: []byte("png")}, {Text: markup.Ping("2", "bob")}} {
		if _, err := p.Put(t.Context(), chat.Post{Place: placeOf(busy), Message: message}); err != nil {
			t.Fatal(err)
		}
		r.clock.Jump(2 * time.Second)
	}
	if rung := r.server.Rung(busy); len(rung) != 1 || len(rung[0].Pings) != 1 {
		t.Errorf("these rang: %+v", rung)
	}
}

func TestAMessageMayBeRemovedTwiceButNotAfter48Hours(t *testing.T) {
	r := newRig(t)
	p, place := r.process(telegram.Options{}), placeOf(busy)
	old := p.table(place).ID
	r.clock.Jump(49 * time.Hour)
	recent := p.table(place).ID
	for range 2 {
		if err := p.Remove(t.Context(), place, recent); err != nil {
			t.Error(err)
		}
	}
	if err := p.Remove(t.Context(), place, old); !errors.Is(err, chat.ErrRejected) || len(r.server.Shown(busy)) != 1 {
		t.Errorf("got %v, and the chat shows %+v", err, r.server.Shown(busy))
	}
}
