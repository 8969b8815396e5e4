package web

import (
	"context"
	"slices"
	"sync"
)

const maxPagesPerPerson = 8

// pages counts the open feeds.
type pages struct {
	limit int
	// closing ends when the site is closed.
	closing context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu    sync.Mutex
	count int
	// byPerson holds each person's pages, oldest first.
	byPerson map[string][]*page
}

// page is one open feed, as it counts against the limits.
type page struct {
	person string
	// ctx ends when the feed should. Its cause is errReplaced if a newer page has taken its place.
	ctx context.Context
	end context.CancelCauseFunc
}

func newPages(limit int) *pages {
	p := &pages{limit: limit, byPerson: map[string][]*page{}}
	p.closing, p.stop = context.WithCancel(context.Background())
	return p
}

// open returns a page that must be released. A person's oldest makes way for it, since that may well be the
// connection of a phone that has gone to sleep.
func (p *pages) open(person string) (*page, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closing.Err() != nil {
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
	opened.ctx, opened.end = context.WithCancelCause(p.closing)
	p.byPerson[person] = append(held, opened)
	p.count++
	p.running.Add(1)
	return opened, nil
}

func (p *pages) release(done *page) {
	done.end(nil)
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
	p.stop()
	p.mu.Unlock()
	p.running.Wait()
}
