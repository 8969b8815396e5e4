package web

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"croupier/bot/chat"
	"croupier/internal/testkit/webtest"
)

func (r *rig) postPress(page *webtest.Page, body string) *http.Response {
	r.Helper()
	request, err := http.NewRequestWithContext(r.Context(), http.MethodPost, page.URL+"act", strings.NewReader(body))
	if err != nil {
		r.Fatal(err)
	}
	request.Header.Set("Authorization", "Bearer "+page.Session)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		r.Fatal(err)
	}
	return response
}

func TestAFormHearsOfItsProgressAndThenItsAnswer(t *testing.T) {
	r := newRig(t)
	page, requests := r.enter("ann"), make(chan chat.Request, 1)
	r.with(func() { r.handle = func(request chat.Request) { requests <- request } })
	const submission = `{"id":"1","data":":0:sim","form":"submit","options":[{"name":"rounds","value":"8"}]}`
	response := r.postPress(page, submission)
	defer response.Body.Close()
	work := <-requests
	if work.Form != chat.Submitted || len(work.Options) != 1 || work.Options[0] != (chat.Filled{Name: "rounds", Value: "8"}) {
		t.Fatalf("the bot was given %+v", work)
	}
	lines := json.NewDecoder(response.Body)
	readUntil := func(done float64) (line formLine) {
		for line.Done != done {
			if err := lines.Decode(&line); err != nil {
				t.Fatal(err)
			}
		}
		return line
	}
	work.Progress(2, 8)
	readUntil(0.25)

	stopped := r.postPress(page, `{"id":"1","form":"stop"}`)
	defer stopped.Body.Close()
	if stop := <-requests; stop.Event != chat.Stopped || stop.ID != work.ID || stopped.StatusCode != http.StatusOK {
		t.Errorf("the Stop was %+v, with status %d", stop, stopped.StatusCode)
	}
	work.Respond(chat.Reply{Kind: chat.Refusal, Field: "rounds"})
	if last := readUntil(1); last.Answer == nil || !last.Answer.Failed || last.Field != "rounds" {
		t.Errorf("the last line is %+v", last)
	}

	left := r.postPress(page, submission)
	left.Body.Close()
	// The work of a page that has gone is interrupted.
	<-(<-requests).Interrupt

	unknown := r.postPress(page, `{"id":"2","data":":0:sim","form":"other"}`)
	defer unknown.Body.Close()
	if unknown.StatusCode != http.StatusBadRequest {
		t.Errorf("an unknown use got %d", unknown.StatusCode)
	}
}
