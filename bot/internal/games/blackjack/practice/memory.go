package practice

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// Trace is how a player has fared with one item.
type Trace struct {
	// Rights counts the right answers since the last miss. Both it and Misses stop at mostCounted.
	Rights, Misses uint8
	// Lost is what their answers have lately given away, in percent of the bet.
	Lost uint8
	// Due is the number of answers, as far as it fits, after which a missed item is asked again.
	Due uint16
}

const (
	mostCounted = 15
	traceSize   = 6
)

// Memory holds a trace of each item that has been asked. It is stored packed, since there may be 354.
type Memory map[Key]Trace

// MarshalText implements encoding.TextMarshaler.
func (m Memory) MarshalText() ([]byte, error) {
	var packed []byte
	for _, key := range slices.Sorted(maps.Keys(m)) {
		trace := m[key]
		packed = binary.BigEndian.AppendUint16(packed, uint16(key))
		packed = append(packed, trace.Rights<<4|trace.Misses, trace.Lost)
		packed = binary.BigEndian.AppendUint16(packed, trace.Due)
	}
	return base64.StdEncoding.AppendEncode(nil, packed), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Memory) UnmarshalText(encoded []byte) error {
	packed, err := base64.StdEncoding.AppendDecode(nil, encoded)
	if err != nil || len(packed)%traceSize != 0 {
		return errors.New("practice: the memory of drills is damaged")
	}
	*m = Memory{}
	for one := range slices.Chunk(packed, traceSize) {
		trace := Trace{Rights: one[2] >> 4, Misses: one[2] & mostCounted, Lost: one[3], Due: binary.BigEndian.Uint16(one[4:])}
		(*m)[Key(binary.BigEndian.Uint16(one))] = trace
	}
	return nil
}
