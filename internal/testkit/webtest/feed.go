package webtest

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
)

// Feed is a page's server-sent events.
type Feed struct {
	io.Closer
	lines *bufio.Scanner
}

// Watch opens a feed that lasts as long as the context.
func (p *Page) Watch(ctx context.Context) (*Feed, error) {
	body, err := p.do(ctx, http.MethodPost, "feed", []byte("{}"))
	if err != nil {
		return nil, err
	}
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, 4<<20)
	return &Feed{Closer: body, lines: lines}, nil
}

// Next returns an update, which is good until the next call, or nothing for a heartbeat.
// At the feed's end it returns a Refusal or io.EOF.
func (f *Feed) Next() ([]byte, error) {
	ending := false
	for f.lines.Scan() {
		line := f.lines.Bytes()
		data, isData := bytes.CutPrefix(line, []byte("data: "))
		switch {
		case isData && ending:
			return nil, Refusal(data)
		case isData:
			return data, nil
		case bytes.HasPrefix(line, []byte(":")):
			return nil, nil
		case string(line) == "event: end":
			ending = true
		}
	}
	return nil, errors.Join(io.EOF, f.lines.Err())
}

// Until returns the first update that has some text.
func (f *Feed) Until(text string) (string, error) {
	for {
		if update, err := f.Next(); err != nil || bytes.Contains(update, []byte(text)) {
			return string(update), err
		}
	}
}

// End reads to the feed's end, and returns why it ended.
func (f *Feed) End() error {
	for {
		if _, err := f.Next(); err != nil {
			return err
		}
	}
}
