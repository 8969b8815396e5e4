package state

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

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
type opaque struct{ untimed }

func (*opaque) marshal() ([]byte, error) {
	return nil, errors.New("an opaque record cannot be written")
}

func (*opaque) unmarshal(body []byte, _ *Schema) error {
	return unmarshal(body, new(json.RawMessage))
}

func (s *Schema) readRecord(stored store.Record) (Record, error) {
	value := s.blankFor(stored.Key)
	if value == nil {
		value = &opaque{}
	}
	err := s.decode(stored.Key, stored.Value, value)
	if table, ok := value.(*Table); ok && err == nil {
		err = table.check()
	}
	return value, err
}

// check tries a table out. The games trust their own state, so one that no game could have reached panics.
func (t *Table) check() (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("record %s is damaged: %v", t.Key(), fault)
		}
	}()
	t.View()
	t.played().Shoe()
	return nil
}

// Books are the terms of a community's chip equation.
type Books struct {
	Wallets, Held, House, Issued games.Chips
	// Staked is what the players' own records say that the tables hold.
	Staked games.Chips
	// Balances are the free chips of each player.
	Balances map[games.Player]games.Chips
	// Untimed counts the tables that hold players but have no deadline.
	Untimed int
}

// Books adds up the chips.
func (c *Contents) Books() Books {
	books := Books{Balances: map[games.Player]games.Chips{}}
	for at, value := range c.records {
		switch r := value.(type) {
		case *Ledger:
			books.House, books.Issued = r.House, r.Issued
		case *Player:
			books.Wallets += r.Balance
			books.Staked += r.Staked
			books.Balances[games.Player(strings.TrimPrefix(c.dump.Records[at].Key, playerPrefix))] = r.Balance
		case *Table:
			books.Held += r.View().Held()
			if r.View().Phase != games.Idle && !r.Busy() {
				books.Untimed++
			}
		}
	}
	return books
}

// Restoration returns the change that recreates the community. Whoever has read the backup knows its seeds,
// so each one that no live round is using is replaced.
func (c *Contents) Restoration(source cards.Source) (store.Change, error) {
	change := store.Change{Community: c.dump.Community, Next: newVersion()}
	for at, value := range c.records {
		stored := c.dump.Records[at]
		if table, ok := value.(*Table); ok {
			table.reseed(source)
			var err error
			if stored.Value, err = encode(table); err != nil {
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

func (t *Table) reseed(source cards.Source) {
	shoe := t.Own.Shoe()
	shoe.NextSeed = source.NewSeed()
	shoe.NextSalt = ""
	if t.Own.View("").Phase == games.Playing {
		shoe.Last = true
	} else {
		shoe.EndRound(true)
	}
}
