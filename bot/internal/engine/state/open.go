package state

// openRecord is a record that a transaction has decoded, and so may have changed.
type openRecord struct {
	key   string
	value Record
	// blank returns the record as it is when nothing is stored. A record that equals this is deleted.
	blank func() Record
	// lasting keeps a record that is stored from being deleted, since its blank may be different the next time.
	lasting bool
	// due is when the record was due as it was read.
	due Instant
	// waits is the sum of a Waiter's, as it was read.
	waits Instant
	// saving, if set, runs when the record is about to be written.
	saving func()
}

// pointer is a pointer to a record's struct.
type pointer[T any] interface {
	*T
	Record
}

// open returns a record. One that is missing starts as the zero value, and is not stored while it stays so.
func open[T any, R pointer[T]](tx *Tx, key string) R {
	record, _ := openWith[T, R](tx, key, nil)
	return record
}

// openWith is open for a record whose zero value needs setUp, which may be nil. The first time that a transaction
// opens the record, it also returns its bookkeeping.
func openWith[T any, R pointer[T]](tx *Tx, key string, setUp func(R)) (record R, first *openRecord) {
	if o := tx.findOpen(key); o != nil {
		return o.value.(R), nil
	}
	blank := func() Record {
		value := R(new(T))
		if setUp != nil {
			setUp(value)
		}
		return value
	}
	o := tx.load(key, R(new(T)), blank)
	o.lasting = setUp != nil
	return o.value.(R), o
}

func (tx *Tx) findOpen(key string) *openRecord {
	for _, o := range tx.records {
		if o.key == key {
			return o
		}
	}
	return nil
}

// load decodes a record into a zero value, or takes a blank one if it is missing or cannot be read.
func (tx *Tx) load(key string, value Record, blank func() Record) *openRecord {
	if !tx.Has(key) {
		value = blank()
	} else if err := tx.decode(key, tx.stored[key], value); err != nil {
		tx.fail(err)
		value = blank()
	}
	o := &openRecord{key: key, value: value, blank: blank, due: value.Due()}
	tx.noteWaits(o)
	tx.records = append(tx.records, o)
	return o
}

// erase deletes one of a game's own records.
func (tx *Tx) erase(key string, kind Kind) {
	o := tx.findOpen(key)
	if o == nil {
		o = tx.load(key, kind.New(), kind.New)
	}
	o.value = kind.New()
}
