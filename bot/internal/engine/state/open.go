package state

import "reflect"

// Opened is a record that a transaction has decoded, and so may have changed.
type Opened struct {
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
	// Saving, if set, runs when the record is about to be written.
	Saving func()
}

// pointer is a pointer to a record's struct.
type pointer[T any] interface {
	*T
	Record
}

// Open returns a record. One that is missing starts as the zero value, and is not stored while it stays so.
func Open[T any, R pointer[T]](tx *Tx, key string) R {
	record, _ := OpenWith[T, R](tx, key, nil)
	return record
}

// OpenWith is Open for a record whose zero value needs setUp, which may be nil. The first time that a transaction
// opens the record, it also returns its bookkeeping.
func OpenWith[T any, R pointer[T]](tx *Tx, key string, setUp func(R)) (record R, first *Opened) {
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

func (tx *Tx) findOpen(key string) *Opened {
	for _, o := range tx.records {
		if o.key == key {
			return o
		}
	}
	return nil
}

// load decodes a record into a zero value, or takes a blank one if it is missing or cannot be read.
func (tx *Tx) load(key string, value Record, blank func() Record) *Opened {
	if !tx.Has(key) {
		value = blank()
	} else if err := tx.Decode(key, tx.stored[key], value); err != nil {
		tx.Fail(err)
		value = blank()
	}
	o := &Opened{key: key, value: value, blank: blank, due: value.Due()}
	tx.noteWaits(o)
	tx.records = append(tx.records, o)
	return o
}

// Delete empties a record of a declared kind, which removes it from the store.
func (tx *Tx) Delete(key string) {
	o := tx.findOpen(key)
	if o == nil {
		blank := tx.KindOf(key).New
		o = tx.load(key, blank(), blank)
	}
	reflect.ValueOf(o.value).Elem().SetZero()
}

// Overwrite is Open for a record whose stored value is of no use, and would cost a round trip to read.
func Overwrite[T any, R pointer[T]](tx *Tx, key string) R {
	if tx.findOpen(key) == nil {
		tx.records = append(tx.records, &Opened{key: key, value: R(new(T)), blank: New[T, R]})
	}
	return Open[T, R](tx, key)
}

// Peek decodes a record without opening it, so that it is not compared again at the commit. It reports whether it could.
func (tx *Tx) Peek(key string, into Record) bool {
	return tx.Has(key) && tx.Decode(key, tx.stored[key], into) == nil
}
