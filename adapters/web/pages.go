package web

import (
	"slices"
	"sync"
)

const maxPagesPerPerson = 8

// pages counts the open feeds.
//
// A page that has hung up is found out by the second write after that. Wherever it could keep another page out
// meanwhile, its stream is watched.
type pages struct {
	limit   int
	running sync.WaitGroup

	mu     sync.Mutex
	closed bool
	count  int
	// crowded says that the limit has been reached, and that half of the room has not been free since.
	crowded bool
	// byPerson holds each person's pages, oldest first.
	byPerson map[string][]*stream
}

func newPages(limit int) *pages { return &pages{limit: limit, byPerson: map[string][]*stream{}} }

// open counts a page, which must then be released. A person's oldest makes way for it, since that may well be the
// connection of a phone that has gone to sleep.
func (p *pages) open(opened *stream) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return errUnavailable
	}
	if p.count >= p.limit {
		if !p.crowded {
			p.crowded = true
			p.each((*stream).watch)
		}
		return errTooMany
	}
	if p.crowded {
		opened.watch()
	}
	held := p.byPerson[opened.person]
	for _, earlier := range held {
		earlier.watch()
	}
	if len(held) >= maxPagesPerPerson {
		held[0].end(errReplaced)
		held = slices.Delete(held, 0, 1)
	}
	p.byPerson[opened.person] = append(held, opened)
	p.count++
	p.running.Add(1)
	return nil
}

func (p *pages) release(done *stream) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.byPerson[done.person] = slices.DeleteFunc(p.byPerson[done.person], func(held *stream) bool { return held == done })
	if len(p.byPerson[done.person]) == 0 {
		delete(p.byPerson, done.person)
	}
	p.count--
	p.crowded = p.crowded && p.count > p.limit/2
	p.running.Done()
}

// each must be called with the lock held.
func (p *pages) each(visit func(*stream)) {
	for _, held := range p.byPerson {
		for _, page := range held {
			visit(page)
		}
	}
}

// close ends every page, and waits until all have been released.
func (p *pages) close() {
	p.mu.Lock()
	p.closed = true
	p.each(func(page *stream) { page.end(errUnavailable) })
	p.mu.Unlock()
	p.running.Wait()
}
