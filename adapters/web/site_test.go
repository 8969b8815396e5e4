package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/semaphore"

	"croupier/bot/chat"
	"croupier/internal/markup"
	"croupier/internal/testkit/webtest"
)

func (r *rig) get(path string, header http.Header) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header = header
	r.site.ServeHTTP(response, request)
	return response
}

func TestFilesAreGuardedCompressedAndCached(t *testing.T) {
	r := newRig(t)
	plain := r.get("/web/", nil)
	for name, want := range map[string]string{
		"Content-Type":            "text/html",
		"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';",
		"Referrer-Policy":         "no-referrer",
		"X-Content-Type-Options":  "nosniff",
	} {
		if got := plain.Header().Get(name); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %q", name, got)
		}
	}
	packed, err := gzip.NewReader(r.get("/web/", http.Header{"Accept-Encoding": {"gzip, br"}}).Body)
	if err != nil {
		t.Fatal(err)
	}
	if unpacked, _ := io.ReadAll(packed); !bytes.Equal(unpacked, plain.Body.Bytes()) {
		t.Error("the compressed page differs")
	}
	cached := http.Header{"If-None-Match": {plain.Header().Get("ETag")}}
	for path, want := range map[string]int{"/web/": 304, "/web/words?lang=zh": 200, "/web/door.go": 404, "/web/%2e%2e/door.go": 404} {
		if got := r.get(path, cached).Code; got != want {
			t.Errorf("%s: %d, want %d", path, got, want)
		}
	}
	if words := r.get("/web/words?lang=zh", nil).Body.String(); words != `{"for":"zh"}` {
		t.Errorf("the words are %s", words)
	}
	if to := r.get("/web", nil).Header().Get("Location"); to != "web/" {
		t.Errorf("/web leads to %q, which would lose a proxy's prefix", to)
	}
}

func TestAPressIsItsSessionsAndGetsTheLastReply(t *testing.T) {
	r := newRig(t)
	var got chat.Request
	r.with(func() {
		r.handle = func(request chat.Request) {
			got = request
			request.Respond(chat.Reply{Message: chat.Message{Text: "working"}, Interim: true})
			go request.Respond(chat.Reply{Kind: chat.Receipt, Stakes: true, Message: chat.Message{
				Text:    markup.Bold.Wrap("<i>") + markup.Ping("1", "bob") + markup.Block.Wrap("A K"),
				Picture: []byte("png"),
				Buttons: [][]chat.Button{{{Label: "Again", Data: "again", Colour: chat.Green}}, {{Label: "Open live", URL: r.url}}},
			}})
		}
	})
	page, viewer, now := r.enter("alice"), viewerCalled("alice"), r.clock.Now()
	answer, err := page.Send(t.Context(), webtest.Press{ID: "p1", Data: "hit", At: now.UnixMilli() - 5000})
	want := webtest.Answer{
		Stakes:  true,
		Receipt: true,
		Spans:   []webtest.Span{{Style: "bold", Text: "<i>"}, {Style: "plain", Text: "bob"}, {Style: "block", Text: "A K"}},
		Picture: "data:image/png;base64,cG5n",
		Buttons: [][]webtest.Button{{{Label: "Again", Data: "again", Colour: "green"}}},
	}
	if diff := cmp.Diff(want, answer); diff != "" || err != nil {
		t.Error(diff, err)
	}
	r.with(func() { got.Respond = nil })
	if diff := cmp.Diff(chat.Request{
		ID:        "live/id-alice/p1",
		Event:     chat.Pressed,
		Live:      true,
		Addressed: true,
		Place:     viewer.Place,
		Parent:    viewer.Parent,
		Locale:    viewer.Locale,
		User:      viewer.User,
		Sent:      now.Add(-5 * time.Second),
		Text:      "hit",
	}, got); diff != "" {
		t.Error(diff)
	}
	if sent := (press{At: now.UnixMilli() + 1}).request(viewer, now).Sent; !sent.IsZero() {
		t.Errorf("a press from the future was sent at %v", sent)
	}
}

func TestCrossSiteRequestsAreRefused(t *testing.T) {
	r := newRig(t)
	page := r.enter("alice")
	for _, header := range []http.Header{{"Sec-Fetch-Site": {"cross-site"}}, {"Sec-Fetch-Site": {"same-site"}}, {"Origin": {"https://other.invalid"}}} {
		page.Header = header
		_, err := page.Act(t.Context(), "hit")
		r.expect("act", err, "cross-site")
		r.expect("seen", page.Seen(t.Context(), "blackjack", 1), "cross-site")
		r.expect("enter", page.Enter(t.Context(), webtest.Knock{}), "cross-site")
	}
	page.Header = http.Header{"Sec-Fetch-Site": {"same-origin"}}
	r.expect("the page's own", page.Seen(t.Context(), "blackjack", 1), "")
}

func TestBodiesAndRatesAreBounded(t *testing.T) {
	r := newRig(t)
	page := r.enter("alice")
	r.expect("a long body", r.knock(webtest.Knock{Name: strings.Repeat("x", maxBody)}), "too-big")
	_, err := page.Act(t.Context(), strings.Repeat("x", maxPressData+1))
	r.expect("long data", err, "too-big")
	_, err = page.Send(t.Context(), webtest.Press{Data: "hit"})
	r.expect("no id", err, "bad-link")

	r.clock.Jump(time.Minute)
	for range requestBurst {
		r.expect("within the burst", page.Seen(t.Context(), "blackjack", 1), "")
	}
	r.expect("past the burst", page.Seen(t.Context(), "blackjack", 1), "too-many")
	r.expect("with a new session", r.enter("alice").Seen(t.Context(), "blackjack", 1), "too-many")
	r.expect("someone else", r.enter("bob").Seen(t.Context(), "blackjack", 1), "")
	r.clock.Jump(time.Second)
	r.expect("a second later", page.Seen(t.Context(), "blackjack", 1), "")

	_, knock := webtest.Load(r.door.Invite(chat.Viewer{Place: friends}))
	knock.Name = "Ann"
	for range entryBurst {
		r.expect("a party", r.knock(knock), "")
	}
	r.expect("a flood of newcomers", r.knock(knock), "too-many")
}

func TestAPressIsRefusedAtOnceWhileTheBotHasTooMany(t *testing.T) {
	r := newRig(t, func(site *Site) { site.intake.presses = semaphore.NewWeighted(1) })
	alice, bob := r.enter("alice"), r.enter("bob")
	arrived, release := make(chan string, 3), make(chan struct{})
	r.with(func() {
		r.handle = func(request chat.Request) {
			arrived <- request.Text
			<-release
			request.Respond(chat.Reply{})
		}
	})
	held := make(chan error)
	go func() {
		_, err := alice.Act(t.Context(), "hit")
		held <- err
	}()
	<-arrived
	_, err := bob.Act(t.Context(), "double")
	r.expect("past the limit", err, "busy")
	close(release)
	r.expect("the press that was in hand", <-held, "")
	_, err = bob.Act(t.Context(), "stand")
	r.expect("afterwards", err, "")
	if next := <-arrived; next != "stand" {
		t.Errorf("the bot was given %q", next)
	}
}
