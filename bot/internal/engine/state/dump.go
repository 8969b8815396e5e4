package state

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"croupier/games"
	"croupier/games/cards"
	"croupier/store"
)

// Contents is a whole community, decoded.
type Contents struct {
	dump store.Dump
	// records are in the same order as the dump's.
	records []Record
}

// Read decodes a dump.
func (s *Schema) Read(dump store.Dump) (*Contents, error) {
	contents := &Contents{dump: dump}
	for _, stored := range dump.Records {
		value, err := s.readRecord(stored)
		if err != nil {
			return nil, fmt.Errorf("community %s: %w", dump.Community, err)
		}
		contents.records = append(contents.records, value)
	}
	return contents, nil
}

// opaque takes the place of a record that is only checked for its format, and for being JSON.
type opaque struct{ Untimed }

func (*opaque) Encode(io.Writer) error {
	return errors.New("an opaque record cannot be written")
}

func (*opaque) Decode(body []byte, _ *Schema) error {
	return Unmarshal(body, new(json.RawMessage))
}

// Restorable is a record that a backup cannot simply be trusted with.
type Restorable interface {
	// Check reports damage that decoding does not find.
	Check() error
	// Reseed replaces whatever secrets a reader of the backup would know.
	Reseed(cards.Source)
}

func (s *Schema) readRecord(stored store.Record) (Record, error) {
	var value Record = &opaque{}
	if kind := s.KindOf(stored.Key); kind.New != nil {
		value = kind.New()
	}
	err := s.Decode(stored.Key, stored.Value, value)
	if restorable, ok := value.(Restorable); ok && err == nil {
		err = restorable.Check()
	}
	return value, err
}

// Audited is a record that holds or counts chips.
type Audited interface {
	// Audit adds the record, which has a key, to the books.
	Audit(key string, books *Books)
}

// Books are the terms of a community's chip equation.
type Books struct {
	Wallets, Held, House, Spent, Issued games.Chips
	// Staked is what the players' own records say that the tables hold.
	Staked games.Chips
	// Balances are the free chips of each player.
	Balances map[games.Player]games.Chips
	// Untimed counts the tables that hold players but have no deadline.
	Untimed int
}

// AddTo adds the chips to some books, which have their map of Balances.
func (c *Contents) AddTo(books *Books) {
	for at, value := range c.records {
		if audited, ok := value.(Audited); ok {
			audited.Audit(c.dump.Records[at].Key, books)
		}
	}
}

// Restoration returns the change that recreates the community.
func (c *Contents) Restoration(source cards.Source) (store.Change, error) {
	change := store.Change{Community: c.dump.Community, Next: newVersion()}
	for at, value := range c.records {
		stored := c.dump.Records[at]
		if restorable, ok := value.(Restorable); ok {
			restorable.Reseed(source)
			var err error
			if stored.Value, _, err = encode(value, nil); err != nil {
				return store.Change{}, err
			}
		}
		change.Records = append(change.Records, stored)
		if due := value.Due(); due != 0 {
			change.Timers = append(change.Timers, store.Timer{Name: stored.Key, At: due.Time()})
		}
	}
	for _, board := range c.dump.Boards {
		for _, entry := range board.Entries {
			change.Scores = append(change.Scores, store.Score{Board: board.Name, Op: store.Set, Entry: entry})
		}
	}
	return change, nil
}
