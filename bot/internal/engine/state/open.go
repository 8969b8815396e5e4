package state

import (
	"bytes"
	"reflect"
	"sync"
)

// Opened is a record that a transaction has decoded, and so may have changed.
type Opened struct {
	key   string
	value Record
	// blank returns the record as it is when nothing is stored. A record that equals this is deleted.
	blank func() Record
	// lasting keeps a record that is stored from being deleted, since its blank may be different the next time.
	lasting bool
	// deleted lets even a lasting record go, if it is still blank at the commit.
	deleted bool
	// due is when the record was due as it was read.
	due Instant
	// waits is the sum of a Waiter's, as it was read.
	waits Instant
	// Saving, if set, runs when the record is about to be written.
	Saving func()
}

// zeros has each type of record's zero value as it is stored, keyed by reflect.Type.
var zeros sync.Map

// isBlank reports whether the record, which encodes to some data, is as it would be if nothing were stored.
func (o *Opened) isBlank(data []byte) bool {
	if o.lasting {
		_, same, _ := encode(o.blank(), data)
		return same
	}
	zero, known := zeros.Load(reflect.TypeOf(o.value))
	if !known {
		zero, _, _ = encode(o.blank(), nil)
		zeros.Store(reflect.TypeOf(o.value), zero)
	}
	return bytes.Equal(data, zero.([]byte))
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
	o := tx.load(key, New[T, R], blank)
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

// valueOf returns a stored record, decoded into a zero value unless it can be reused. It is nil if the record is
// missing or cannot be read.
func (tx *Tx) valueOf(key string, zero func() Record) Record {
	if !tx.Has(key) {
		return nil
	}
	record := tx.stored[key]
	// The community's record is opened before a transaction can say whether it reuses, and shares nothing that changes.
	if record.decoded != nil && (tx.Reuses || key == CommunityKey) {
		tx.stored[key] = stored{data: record.data}
		return record.decoded
	}
	value := zero()
	if err := tx.Decode(key, record.data, value); err != nil {
		tx.Fail(err)
		return nil
	}
	return value
}

// load opens a record, or a blank one in its place.
func (tx *Tx) load(key string, zero, blank func() Record) *Opened {
	value := tx.valueOf(key, zero)
	if value == nil {
		value = blank()
	}
	o := &Opened{key: key, value: value, blank: blank, due: value.Due()}
	tx.noteWaits(o)
	tx.records = append(tx.records, o)
	return o
}

// Delete empties a record of a declared kind, which removes it from the store. One that needs setting up must be open.
func (tx *Tx) Delete(key string) {
	o := tx.findOpen(key)
	if o == nil {
		blank := tx.KindOf(key).New
		o = tx.load(key, blank, blank)
	}
	o.deleted = true
	reflect.ValueOf(o.value).Elem().Set(reflect.ValueOf(o.blank()).Elem())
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
	return tx.Has(key) && tx.Decode(key, tx.stored[key].data, into) == nil
}
