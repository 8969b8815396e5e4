package state

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	// memoryBytes bounds what a process remembers of all its communities.
	memoryBytes = 64 << 20
	// maxRemembered keeps a large community's records from growing with every player who acts.
	maxRemembered = 256
	// A record is reckoned to take entryBytes beside its data, and decodedShare times its data once it is decoded.
	entryBytes   = 100
	decodedShare = 2
)

// known is some of a community's records at one version. It belongs either to the memory or to one transaction.
type known struct {
	version int64
	stored  map[string]stored
}

// stored is a record as the store has it.
type stored struct {
	// data is nil for a record that does not exist.
	data []byte
	// decoded, if set, encodes to data. A transaction takes it away to use it, and puts it back only with the data that
	// it has committed, so an edit that was not committed is never seen again.
	decoded Record
}

func (k known) bytes() (total int) {
	for _, record := range k.stored {
		total += entryBytes + len(record.data)
		if record.decoded != nil {
			total += decodedShare * len(record.data)
		}
	}
	return total
}

// memory holds what each community's latest transaction knew, for its next one. Any of it may be out of date.
type memory struct {
	mu     sync.Mutex
	latest *simplelru.LRU[string, weighed]
	bytes  int
	limit  int
}

type weighed struct {
	known
	bytes int
}

func newMemory(limit int) *memory {
	m := &memory{limit: limit}
	m.latest, _ = simplelru.NewLRU(math.MaxInt, func(_ string, gone weighed) { m.bytes -= gone.bytes }) // It fails only on a size below 1.
	return m
}

// take hands over what is known of a community. It is forgotten unless the transaction gives it back.
func (m *memory) take(community string) known {
	m.mu.Lock()
	defer m.mu.Unlock()
	found, remembered := m.latest.Peek(community)
	if !remembered {
		return known{stored: map[string]stored{}}
	}
	m.latest.Remove(community)
	return found.known
}

// give takes back what a transaction knew, and forgets the communities that have been quiet longest to make room.
func (m *memory) give(tx *Tx) {
	if len(tx.stored) > maxRemembered {
		return
	}
	given := weighed{known: tx.known, bytes: tx.known.bytes()}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.latest.Add(tx.ID, given)
	for m.bytes += given.bytes; m.bytes > m.limit; {
		m.latest.RemoveOldest()
	}
}

// putBack keeps the records that a transaction has opened, now that each is known to encode to what is stored.
func (tx *Tx) putBack() {
	if !tx.Reuses {
		return
	}
	for _, o := range tx.records {
		// A record that does not exist is made afresh, since its blank may be different the next time.
		if data := tx.stored[o.key].data; data != nil {
			tx.stored[o.key] = stored{data: data, decoded: o.value}
		}
	}
}
