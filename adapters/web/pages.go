package web

import (
	"net"
	"slices"
	"sync"
	"time"
)

const (
	maxPagesPerPerson = 8
	// closeGrace is how long a feed that has been ended may go on writing.
	closeGrace = 250 * time.Millisecond
)

// page is one open feed's connection, as it counts against the limits.
type page struct {
	person string

	mu sync.Mutex
	// conn is set once, before the feed starts.
	conn net.Conn
	// cause is set when the feed should end. It is errReplaced if a newer page has taken its place.
	cause error
}

func (p *page) connect(conn net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.conn = conn
}

// wake cuts short the read in which the page's stream waits.
func (p *page) wake() {
	_ = p.conn.SetReadDeadline(time.Unix(1, 0)) // Nothing waits on a connection that is closed.
}

func (p *page) end(cause error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cause = cause
	if conn := p.conn; conn != nil {
		p.wake()
		// Closing the connection is what frees a write that is stuck.
		time.AfterFunc(closeGrace, func() { conn.Close() })
	}
}

func (p *page) ended() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.cause
}

// pages counts the open feeds.
type pages struct {
	limit   int
	running sync.WaitGroup

	mu     sync.Mutex
	closed bool
	count  int
	// byPerson holds each person's pages, oldest first.
	byPerson map[string][]*page
}

func newPages(limit int) *pages { return &pages{limit: limit, byPerson: map[string][]*page{}} }

// open returns a page that must be released. A person's oldest makes way for it, since that may well be the
// connection of a phone that has gone to sleep.
func (p *pages) open(person string) (*page, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return nil, errUnavailable
	}
	if p.count >= p.limit {
		return nil, errTooMany
	}
	held := p.byPerson[person]
	if len(held) >= maxPagesPerPerson {
		held[0].end(errReplaced)
		held = slices.Delete(held, 0, 1)
	}
	opened := &page{person: person}
	p.byPerson[person] = append(held, opened)
	p.count++
	p.running.Add(1)
	return opened, nil
}

func (p *pages) release(done *page) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.byPerson[done.person] = slices.DeleteFunc(p.byPerson[done.person], func(held *page) bool { return held == done })
	if len(p.byPerson[done.person]) == 0 {
		delete(p.byPerson, done.person)
	}
	p.count--
	p.running.Done()
}

// close ends every page, and waits until all have been released.
func (p *pages) close() {
	p.mu.Lock()
	p.closed = true
	for _, held := range p.byPerson {
		for _, open := range held {
			open.end(errUnavailable)
		}
	}
	p.mu.Unlock()
	p.running.Wait()
}
