package ops

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"

	"croupier/bot/internal/engine/state"
	"croupier/games"
	"croupier/store"
)

// Account is the audit of one community.
type Account struct {
	Community string
	// Of the Books, Wallets, Held, House and Spent should together come to Issued.
	state.Books
	// Faults is empty when the books are in order.
	Faults []string
}

// Audit checks, for every community, that wallets + stakes held + the house's net + chips spent = chips issued.
func (d *Data) Audit(ctx context.Context, visit func(Account)) error {
	return d.communities.Walk(ctx, func(dump store.Dump) error {
		account := Account{Community: dump.Community}
		if books, err := d.booksOf(dump); err != nil {
			account.Faults = []string{err.Error()}
		} else {
			account.Books = books
			account.Faults = faultsIn(account.Books)
		}
		visit(account)
		return nil
	})
}

func (d *Data) booksOf(dump store.Dump) (state.Books, error) {
	books := state.Books{Balances: map[games.Player]games.Chips{}}
	for contents, err := range d.decodeInParts(dump) {
		if err != nil {
			return state.Books{}, err
		}
		contents.AddTo(&books)
	}
	return books, nil
}

// decodeInParts decodes a community's records a part at a time, so that they need never be in memory together.
func (d *Data) decodeInParts(dump store.Dump) iter.Seq2[*state.Contents, error] {
	return func(yield func(*state.Contents, error) bool) {
		for records := range slices.Chunk(dump.Records, partSize) {
			if !yield(d.communities.Schema.Read(store.Dump{Community: dump.Community, Records: records})) {
				return
			}
		}
	}
}

func faultsIn(books state.Books) (faults []string) {
	if gap := books.Wallets + books.Held + books.House + books.Spent - books.Issued; gap != 0 {
		faults = append(faults, fmt.Sprintf("wallets %s + held %s + house %s + spent %s differ from issued %s by %s",
			books.Wallets, books.Held, books.House, books.Spent, books.Issued, gap))
	}
	if books.Staked != books.Held {
		faults = append(faults, fmt.Sprintf("players have %s staked but the tables hold %s", books.Staked, books.Held))
	}
	if books.Untimed > 0 {
		faults = append(faults, fmt.Sprintf("%d tables have players but no deadline", books.Untimed))
	}
	for _, player := range slices.Sorted(maps.Keys(books.Balances)) {
		if balance := books.Balances[player]; balance < 0 {
			faults = append(faults, fmt.Sprintf("player %q has %s chips", player, balance))
		}
	}
	return faults
}
