package state

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	// The communities that were used last keep their decoded records, in busyBytes. Earlier ones are packed, in quietBytes.
	busyBytes  = 6 << 20
	quietBytes = 28 << 20
	// maxRemembered keeps a large community's records from growing with every player who acts.
	maxRemembered = 400
)

// memory holds what each community's latest transaction knew, for its next one. Any of it may be out of date.
type memory struct {
	mu    sync.Mutex
	busy  *shelf[known]
	quiet *shelf[packed]
}

func newMemory(busyLimit, quietLimit int) *memory {
	quiet := newShelf(quietLimit, func(string, packed) {})
	busy := newShelf(busyLimit, func(community string, records known) { quiet.add(community, records.pack()) })
	return &memory{busy: busy, quiet: quiet}
}

// take hands over what is known of a community. It is forgotten unless the transaction gives it back.
func (m *memory) take(community string) known {
	m.mu.Lock()
	defer m.mu.Unlock()
	if records, found := m.busy.take(community); found {
		return records
	}
	records, _ := m.quiet.take(community)
	return records.unpack()
}

// give takes back what a transaction knew.
func (m *memory) give(community string, records known) {
	if len(records.stored) > maxRemembered {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.busy.add(community, records)
}

type sized interface{ bytes() int }

// shelf holds a value for each of the latest communities, within so many bytes.
type shelf[T sized] struct {
	latest *simplelru.LRU[string, weighed[T]]
	room   int
	// pushedOff is given each value that makes way for a newer one.
	pushedOff func(string, T)
}

type weighed[T sized] struct {
	value T
	bytes int
}

func newShelf[T sized](room int, pushedOff func(string, T)) *shelf[T] {
	latest, _ := simplelru.NewLRU[string, weighed[T]](math.MaxInt, nil) // It fails only on a size below 1.
	return &shelf[T]{latest: latest, room: room, pushedOff: pushedOff}
}

func (s *shelf[T]) take(community string) (T, bool) {
	held, found := s.latest.Peek(community)
	s.latest.Remove(community)
	s.room += held.bytes
	return held.value, found
}

// add is for a community that is not on the shelf.
func (s *shelf[T]) add(community string, value T) {
	added := weighed[T]{value: value, bytes: value.bytes()}
	s.latest.Add(community, added)
	for s.room -= added.bytes; s.room < 0; {
		oldest, held, _ := s.latest.RemoveOldest()
		s.room += held.bytes
		s.pushedOff(oldest, held.value)
	}
}
