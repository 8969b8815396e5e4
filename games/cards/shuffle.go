package cards

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash"
	"strconv"
)

// Seed is the secret that, with a salt, fixes the order of a shoe.
type Seed [32]byte

// String returns the seed in hex.
func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// Commitment returns the SHA-256 of the seed in hex, which is safe to publish before play.
func (s Seed) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// MarshalText writes the seed in hex.
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads 64 hex digits.
func (s *Seed) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(s)) {
		return fmt.Errorf("a seed has 64 hex digits, not %d", len(text))
	}
	_, err := hex.Decode(s[:], text)
	return err
}

// Proof is all that is needed to repeat a shuffle.
type Proof struct {
	Number int    `json:"number"`
	Decks  int    `json:"decks"`
	Seed   Seed   `json:"seed"`
	Salt   string `json:"salt"`
}

// Order returns the shoe's cards, the first to be dealt first.
func (p Proof) Order() []Card {
	order := make([]Card, p.Decks*DeckSize)
	for i := range order {
		order[i] = Card(i % DeckSize)
	}
	random := newStream(p.Seed, p.Salt)
	for i := len(order) - 1; i > 0; i-- {
		j := random.below(i + 1)
		order[i], order[j] = order[j], order[i]
	}
	return order
}

// Pick draws lots among n, repeatably, from a stream apart from the shuffle's.
func (p Proof) Pick(n int) int { return newStream(p.Seed, p.Salt+":pick").below(n) }

// stream is HMAC-SHA256(seed, salt + ":" + counter), read as big-endian 32-bit words.
type stream struct {
	mac     hash.Hash
	prefix  []byte
	counter int64
	block   [sha256.Size]byte
	unread  []byte
}

func newStream(seed Seed, salt string) *stream {
	return &stream{mac: hmac.New(sha256.New, seed[:]), prefix: []byte(salt + ":")}
}

func (s *stream) word() uint64 {
	if len(s.unread) == 0 {
		s.mac.Reset()
		s.mac.Write(strconv.AppendInt(s.prefix, s.counter, 10))
		s.unread = s.mac.Sum(s.block[:0])
		s.counter++
	}
	word := binary.BigEndian.Uint32(s.unread)
	s.unread = s.unread[4:]
	return uint64(word)
}

// below skips the top words, which would favour small results.
func (s *stream) below(n int) int {
	const words = 1 << 32
	limit := words - words%uint64(n)
	for {
		if word := s.word(); word < limit {
			return int(word % uint64(n))
		}
	}
}
