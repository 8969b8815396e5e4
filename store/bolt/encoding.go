package bolt

import "encoding/binary"

// intSize is the length of an encoded number.
const intSize = 8

// encodeInt keeps the order of signed numbers in the order of their bytes.
func encodeInt(n int64) []byte { return binary.BigEndian.AppendUint64(nil, uint64(n)^1<<63) }
func decodeInt(b []byte) int64 { return int64(binary.BigEndian.Uint64(b) ^ 1<<63) }

// orderedKey returns a key that sorts by a number, such as points or a time, and then by a name.
func orderedKey(n int64, name []byte) []byte { return append(encodeInt(n), name...) }

// nameIn returns the name in an orderedKey. decodeInt returns its number.
func nameIn(key []byte) string { return string(key[intSize:]) }
