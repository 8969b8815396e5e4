package state

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync"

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

// Untimed is embedded in records that never fall due.
type Untimed struct{}

// Due is never.
func (Untimed) Due() Instant { return 0 }

// Layered is a record with a part whose type depends on the modules.
type Layered interface {
	// Encode writes the JSON, which a newline may follow.
	Encode(io.Writer) error
	Decode(body []byte, schema *Schema) error
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// encode returns a record as it is stored. If that is the same as like it returns like itself, so that the many records
// that are only read make no garbage.
func encode(value Record, like []byte) (data []byte, same bool, err error) {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	buffer.WriteString(strconv.Itoa(Format))
	if own, ok := value.(Layered); ok {
		err = own.Encode(buffer)
	} else {
		err = json.NewEncoder(buffer).Encode(value)
	}
	if data = bytes.TrimSuffix(buffer.Bytes(), []byte("\n")); bytes.Equal(data, like) {
		return like, true, err
	}
	return bytes.Clone(data), false, err
}

// Decode reads a stored record, of this format or an older one.
func (s *Schema) Decode(key string, data []byte, into Record) error {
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
	if own, ok := into.(Layered); ok {
		return own.Decode(body, s)
	}
	return Unmarshal(body, into)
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

// Unmarshal reads some JSON of a record, and refuses a field that this release does not know.
func Unmarshal[T any](body []byte, into T, options ...fastjson.Options) error {
	err := fastjson.Unmarshal(body, into, append(options, strictOptions)...)
	if semantic, ok := errors.AsType[*fastjson.SemanticError](err); ok && errors.Is(err, fastjson.ErrUnknownName) {
		return Unknown("field", string(semantic.JSONPointer))
	}
	return err
}
