// Package webtest is for tests: it speaks to the live table's routes as the page's script does, with no browser.
package webtest

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
)

// Refusal is the code of an error that the server has answered or ended a feed with.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Page is one browser tab.
type Page struct {
	// URL ends in /web/.
	URL     string
	Session string
	// Renewal is set by an entry that was given one.
	Renewal string
	// Header is added to each request.
	Header http.Header
}

// client keeps a connection for each press in flight, and goes through no proxy.
var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 256}}

// CloseIdle drops the connections that are kept between requests.
func CloseIdle() { client.CloseIdleConnections() }

// Knock is what a page gives to be let in.
type Knock struct {
	Link     string `json:"link,omitempty"`
	Renewal  string `json:"renewal,omitempty"`
	InitData string `json:"initData,omitempty"`
	Invite   string `json:"invite,omitempty"`
	Name     string `json:"name,omitempty"`
}

// Load returns the page at an address, and the way in that its fragment holds.
func Load(address string) (*Page, Knock) {
	base, fragment, _ := strings.Cut(address, "#")
	given, _ := url.ParseQuery(fragment) // What cannot be read is left out, and then refused.
	return &Page{URL: base}, Knock{Link: given.Get("link"), InitData: given.Get("tgWebAppData"), Invite: given.Get("invite")}
}

// Enter keeps the session that it is given.
func (p *Page) Enter(ctx context.Context, knock Knock) error {
	entered, err := post[struct{ Session, Renewal string }](ctx, p, "enter", knock)
	if err == nil {
		p.Session, p.Renewal = entered.Session, entered.Renewal
	}
	return err
}

// Press is a button on the page.
type Press struct {
	ID   string `json:"id"`
	Data string `json:"data"`
	At   int64  `json:"at,omitempty"`
}

// Answer is the reply to a press.
type Answer struct {
	Failed, Stakes, Receipt bool
	Spans                   []Span
	Picture                 string
	Buttons                 [][]Button
}

// Span is text in one style.
type Span struct{ Style, Text string }

// Button is one that an answer or a table offers.
type Button struct{ Label, Data, Colour string }

// Text returns an answer without its styles.
func (a Answer) Text() string {
	var text strings.Builder
	for _, span := range a.Spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Act makes a new press.
func (p *Page) Act(ctx context.Context, data string) (Answer, error) {
	return p.Send(ctx, Press{ID: rand.Text(), Data: data})
}

// Send sends a press, which may be a repeat.
func (p *Page) Send(ctx context.Context, press Press) (Answer, error) {
	return post[Answer](ctx, p, "act", press)
}

// Seen reports that a revision of a table is on the screen.
func (p *Page) Seen(ctx context.Context, table string, revision int) error {
	_, err := post[struct{}](ctx, p, "seen", struct {
		Table    string `json:"table"`
		Revision int    `json:"revision"`
	}{Table: table, Revision: revision})
	return err
}

func post[Result, Body any](ctx context.Context, p *Page, route string, body Body) (result Result, err error) {
	encoded, err := json.Marshal(body)
	if err != nil {
		return result, err
	}
	answer, err := p.do(ctx, http.MethodPost, route, encoded)
	if err != nil {
		return result, err
	}
	defer answer.Close()
	err = json.NewDecoder(answer).Decode(&result)
	return result, err
}

func (p *Page) do(ctx context.Context, method, route string, body []byte) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, p.URL+route, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if p.Header != nil {
		request.Header = p.Header.Clone()
	}
	if p.Session != "" {
		request.Header.Set("Authorization", "Bearer "+p.Session)
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	defer response.Body.Close()
	var refused struct{ Error Refusal }
	if json.NewDecoder(response.Body).Decode(&refused) != nil {
		return nil, fmt.Errorf("%s: %s", route, response.Status)
	}
	return nil, refused.Error
}
