package state

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	fastjson "github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"croupier/bot/internal/migrate"
)

// Format is the version of the stored records. Each is this number followed by a JSON object.
const Format = migrate.Current

// NewerError refuses data that a later release wrote. Such data is never rewritten, since that would lose part of it.
type NewerError struct {
	// What describes the part that this release does not know.
	What string
}

func (e *NewerError) Error() string { return "the data has " + e.What + "; upgrade croupier" }

// NewerFormat returns the error for a format above Format.
func NewerFormat(found int) error {
	return &NewerError{What: fmt.Sprintf("format %d and this croupier reads up to format %d", found, Format)}
}

func unknown(kind, name string) error {
	return &NewerError{What: fmt.Sprintf("a %s %q that this croupier does not know", kind, name)}
}

// Record is a value that is stored under one key, as JSON.
type Record interface {
	// Due returns when the record next needs attention, or 0. Timers are derived from this and from nothing else.
	Due() Instant
}

// untimed is embedded in records that never fall due.
type untimed struct{}

func (untimed) Due() Instant { return 0 }

// layered is a record with a part whose type depends on the games that are offered.
type layered interface {
	marshal() ([]byte, error)
	unmarshal(body []byte, schema *Schema) error
}

func encode(value Record) ([]byte, error) {
	var body []byte
	var err error
	if own, ok := value.(layered); ok {
		body, err = own.marshal()
	} else {
		body, err = json.Marshal(value)
	}
	data := strconv.AppendInt(make([]byte, 0, len(body)+2), Format, 10)
	return append(data, body...), err
}

func (s *Schema) decode(key string, data []byte, into Record) error {
	body, err := currentBody(key, data)
	if own, ok := into.(layered); err == nil && ok {
		err = own.unmarshal(body, s)
	} else if err == nil {
		err = unmarshal(body, into)
	}
	if _, newer := errors.AsType[*NewerError](err); err != nil && !newer {
		return fmt.Errorf("record %s is damaged: %w", key, err)
	}
	return err
}

// currentBody returns a record's JSON, migrated to the current format.
func currentBody(key string, data []byte) ([]byte, error) {
	start := max(0, bytes.IndexByte(data, '{'))
	format, err := strconv.Atoi(string(data[:start]))
	switch {
	case err != nil || format < 1:
		return nil, errors.New("it does not start with its format")
	case format > Format:
		return nil, NewerFormat(format)
	default:
		return migrate.Record(key, data[start:], format)
	}
}

// strictly has the faster decoder read what encoding/json writes, into values that may already have their
// defaults or their types, and refuse a field that it has no place for.
var strictly = fastjson.JoinOptions(
	jsonv1.FormatBytesWithLegacySemantics(true),
	jsonv1.MergeWithLegacySemantics(true),
	fastjson.RejectUnknownMembers(true),
)

// compactly writes what encoding/json would, but for a large book, and unpacking reads that. Looking out for a book
// slows every other value, so they are kept for the tables that need them.
var (
	compactly = fastjson.JoinOptions(jsonv1.DefaultOptionsV1(), packedBooks)
	unpacking = fastjson.JoinOptions(strictly, packedBooks)
)

func marshal[T any](value T) ([]byte, error) { return fastjson.Marshal(value, compactly) }

func unmarshal[T any](body []byte, into T) error { return unmarshalWith(strictly, body, into) }

func unmarshalWith[T any](options fastjson.Options, body []byte, into T) error {
	err := fastjson.Unmarshal(body, into, options)
	if semantic, ok := errors.AsType[*fastjson.SemanticError](err); ok && errors.Is(err, fastjson.ErrUnknownName) {
		return unknown("field", string(semantic.JSONPointer))
	}
	return err
}
