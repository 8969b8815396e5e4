package tables

import (
	"encoding/base64"
	"encoding/binary"
	"errors"

	fastjson "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"croupier/games"
)

// largestPlainBook is the most entries that a book has while it is stored as ordinary JSON. Every bet reads and
// writes the whole book, so a larger one is packed into a string, which is ten times as quick.
//
// The string is the base64 of each entry in turn: the player, the number of wagers, and each wager's spot and amount.
// Numbers are varints, and a text is its length and its bytes.
const largestPlainBook = 30

var packedBooks = fastjson.JoinOptions(
	fastjson.WithMarshalers(fastjson.MarshalToFunc(func(out *jsontext.Encoder, book games.Book) error {
		if len(book) <= largestPlainBook {
			return errors.ErrUnsupported
		}
		return out.WriteToken(jsontext.String(base64.StdEncoding.EncodeToString(packBook(book))))
	})),
	fastjson.WithUnmarshalers(fastjson.UnmarshalFromFunc(func(in *jsontext.Decoder, book *games.Book) error {
		if in.PeekKind() != '"' {
			return errors.ErrUnsupported
		}
		var packed []byte
		err := fastjson.UnmarshalDecode(in, &packed)
		if err == nil {
			*book, err = unpackBook(packed)
		}
		return err
	})),
)

// packingOptions writes what encoding/json would, except that a large book is packed.
var packingOptions = fastjson.JoinOptions(jsonv1.DefaultOptionsV1(), packedBooks)

func packBook(book games.Book) (packed []byte) {
	number := func(n int) { packed = binary.AppendUvarint(packed, uint64(n)) }
	text := func(s string) {
		number(len(s))
		packed = append(packed, s...)
	}
	for _, entry := range book {
		text(string(entry.Player))
		number(len(entry.Wagers))
		for _, wager := range entry.Wagers {
			text(string(wager.Spot))
			packed = binary.AppendUvarint(packed, uint64(wager.Amount))
		}
	}
	return packed
}

// unpacker reads a packed book. Its texts are cut from one string, so that they need no memory of their own.
type unpacker struct {
	packed  []byte
	whole   string
	at      int
	damaged bool
}

// number returns the next number. If that is missing or above most, the book is damaged and it returns 0.
func (u *unpacker) number(most uint64) uint64 {
	n, size := binary.Uvarint(u.packed[u.at:])
	if size <= 0 || n > most {
		u.damaged = true
		return 0
	}
	u.at += size
	return n
}

// count returns a number of things that each take at least a byte of what is left.
func (u *unpacker) count() int {
	n := int(u.number(uint64(len(u.packed))))
	if n > len(u.packed)-u.at {
		u.damaged = true
		return 0
	}
	return n
}

func (u *unpacker) text() string {
	length := u.count()
	u.at += length
	return u.whole[u.at-length : u.at]
}

func unpackBook(packed []byte) (book games.Book, err error) {
	u := unpacker{packed: packed, whole: string(packed)}
	for u.at < len(packed) && !u.damaged {
		entry := games.Entry{Player: games.Player(u.text())}
		for range u.count() {
			spot := games.Spot(u.text())
			entry.Wagers = append(entry.Wagers, games.Wager{Spot: spot, Amount: games.Chips(u.number(uint64(games.MaxChips)))})
		}
		book = append(book, entry)
	}
	if u.damaged {
		return nil, errors.New("its bets cannot be unpacked")
	}
	return book, nil
}
