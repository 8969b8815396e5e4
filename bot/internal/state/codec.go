package state

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	fastjson "github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// Format is the version of the stored records. Each is this number followed by a JSON object.
const Format = 1

// NewerFormatError refuses data that a later release wrote.
type NewerFormatError struct{ Found int }

func (e *NewerFormatError) Error() string {
	return fmt.Sprintf("the data has format %d and this croupier reads up to format %d; upgrade croupier", e.Found, Format)
}

// record is a value that is stored under one key.
type record interface {
	// Due returns when the record next needs attention, or 0. Timers are derived from this and from nothing else.
	Due() Instant
}

// untimed is embedded in records that never fall due.
type untimed struct{}

func (untimed) Due() Instant { return 0 }

func encode(value record) ([]byte, error) {
	body, err := json.Marshal(value)
	return append(strconv.AppendInt(make([]byte, 0, len(body)+2), Format, 10), body...), err
}

// asEncoded has the faster decoder read what encoding/json writes: cards in base64, into a Play that has its type.
var asEncoded = fastjson.JoinOptions(jsonv1.FormatBytesWithLegacySemantics(true), jsonv1.MergeWithLegacySemantics(true))

func decode(key string, data []byte, into record) error {
	start := max(0, bytes.IndexByte(data, '{'))
	format, err := strconv.Atoi(string(data[:start]))
	if err == nil && format > Format {
		return &NewerFormatError{format}
	}
	if table, ok := into.(*Table); ok && err == nil {
		err = table.prepare(data[start:])
	}
	if err == nil {
		err = fastjson.Unmarshal(data[start:], into, asEncoded)
	}
	if err != nil {
		return fmt.Errorf("record %s is damaged: %w", key, err)
	}
	return nil
}

// Instant is a time in Unix milliseconds, or 0 for never.
type Instant int64

// At converts a time.
func At(t time.Time) Instant {
	if t.IsZero() {
		return 0
	}
	return Instant(t.UnixMilli())
}

// Time converts back.
func (i Instant) Time() time.Time {
	if i == 0 {
		return time.Time{}
	}
	return time.UnixMilli(int64(i))
}

// Add returns a later instant.
func (i Instant) Add(d time.Duration) Instant { return i + Instant(d.Milliseconds()) }

// Earlier returns the sooner of two instants, where 0 is never.
func Earlier(a, b Instant) Instant {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}
