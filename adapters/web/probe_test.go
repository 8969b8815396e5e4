package web

import (
	"bufio"
	"net/http"
	"strings"
	"testing"

	"croupier/internal/testkit/webtest"
)

func TestAProbeOpensAnEmptyFeedAndNothingElse(t *testing.T) {
	r := newRig(t)
	page := &webtest.Page{URL: r.url, Session: r.door.Probe()}
	feed, err := page.Watch(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if event, err := feed.Next(); string(event) != "{}" || err != nil || len(r.feeds) > 0 {
		t.Errorf("got %q, %v, and %d of the bot's feeds", event, err, len(r.feeds))
	}
	_, err = page.Act(t.Context(), "hit")
	r.expect("a press", err, "bad-link")
	r.clock.Jump(linkLife)
	_, err = page.Watch(t.Context())
	r.expect("an old probe", err, "bad-link")
}

func TestAFeedComesToAGetAndToAPostOfAnyShape(t *testing.T) {
	r := newRig(t)
	session := r.enter("alice").Session
	for _, asked := range []struct {
		method, body string
		chunked      bool
	}{
		{method: http.MethodGet},
		{method: http.MethodPost},
		{method: http.MethodPost, body: strings.Repeat(" ", maxBody), chunked: true},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), asked.method, r.url+"feed", strings.NewReader(asked.body))
		request.Header.Set("Authorization", "Bearer "+session)
		if asked.chunked {
			request.ContentLength = -1
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil || response.StatusCode != http.StatusOK {
			t.Fatalf("%s: %v, %v", asked.method, response, err)
		}
		(<-r.feeds).offer("news", nil)
		if line, err := bufio.NewReader(response.Body).ReadString('\n'); line != "data: news\n" {
			t.Errorf("%s of %d bytes: got %q, %v", asked.method, len(asked.body), line, err)
		}
		response.Body.Close()
	}
}
