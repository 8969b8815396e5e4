package state

import "strings"

// A record is reckoned to take entryBytes beside its data, and decodedShare times its data once it is decoded.
const (
	entryBytes   = 170
	decodedShare = 4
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

// Seldom says that some records will not be needed again soon, so that they take no room in the process's memory.
func (tx *Tx) Seldom(keys ...string) { tx.seldom = append(tx.seldom, keys...) }

// remember keeps what a transaction knew for its community's next one.
func (r *Runner) remember(tx *Tx) {
	for _, key := range tx.seldom {
		delete(tx.stored, key)
	}
	r.memory.give(tx.ID, tx.known)
}

// packed is what is known, with the keys and the data each laid end to end. It has no pointers for the garbage collector
// to follow, which for thousands of communities would cost more than decoding them again.
type packed struct {
	version int64
	keys    string
	data    []byte
	lengths []lengths
}

type lengths struct{ key, data int }

func (p packed) bytes() int {
	const perRecord = 16
	return entryBytes + len(p.keys) + len(p.data) + perRecord*len(p.lengths)
}

func (k known) pack() packed {
	var total lengths
	for key, record := range k.stored {
		total.key += len(key)
		total.data += len(record.data)
	}
	var keys strings.Builder
	keys.Grow(total.key)
	p := packed{version: k.version, data: make([]byte, 0, total.data), lengths: make([]lengths, 0, len(k.stored))}
	for key, record := range k.stored {
		keys.WriteString(key)
		p.data = append(p.data, record.data...)
		p.lengths = append(p.lengths, lengths{key: len(key), data: len(record.data)})
	}
	p.keys = keys.String()
	return p
}

func (p packed) unpack() known {
	k := known{version: p.version, stored: make(map[string]stored, len(p.lengths))}
	keys, data := p.keys, p.data
	for _, length := range p.lengths {
		var record stored
		if length.data > 0 {
			record.data = data[:length.data:length.data]
		}
		k.stored[keys[:length.key]] = record
		keys, data = keys[length.key:], data[length.data:]
	}
	return k
}
