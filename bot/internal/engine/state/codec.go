package state

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	fastjson "github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"croupier/bot/internal/engine/migrate"
)

// Format is the version of the stored records. Each is this number followed by a JSON object.
const Format = migrate.Current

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
	if err == nil {
		err = s.decodeBody(body, into)
	}
	if _, newer := errors.AsType[*NewerError](err); err != nil && !newer {
		return fmt.Errorf("record %s is damaged: %w", key, err)
	}
	return err
}

func (s *Schema) decodeBody(body []byte, into Record) error {
	if own, ok := into.(layered); ok {
		return own.unmarshal(body, s)
	}
	return unmarshal(body, into)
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

// strictOptions has the faster decoder read what encoding/json writes, into values that may already have their
// defaults or their types, and refuse a field that it has no place for.
var strictOptions = fastjson.JoinOptions(
	jsonv1.FormatBytesWithLegacySemantics(true),
	jsonv1.MergeWithLegacySemantics(true),
	fastjson.RejectUnknownMembers(true),
)

// packingOptions writes what encoding/json would, except that a large book is packed, and unpackingOptions reads that.
// Looking out for a book slows every other value, so they are used only for the tables that need them.
var (
	packingOptions   = fastjson.JoinOptions(jsonv1.DefaultOptionsV1(), packedBooks)
	unpackingOptions = fastjson.JoinOptions(strictOptions, packedBooks)
)

func marshalPacked[T any](value T) ([]byte, error) { return fastjson.Marshal(value, packingOptions) }

func unmarshal[T any](body []byte, into T) error { return unmarshalWith(strictOptions, body, into) }

func unmarshalWith[T any](options fastjson.Options, body []byte, into T) error {
	err := fastjson.Unmarshal(body, into, options)
	if semantic, ok := errors.AsType[*fastjson.SemanticError](err); ok && errors.Is(err, fastjson.ErrUnknownName) {
		return unknown("field", string(semantic.JSONPointer))
	}
	return err
}
