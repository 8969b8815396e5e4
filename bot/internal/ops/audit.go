package ops

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"croupier/bot/internal/engine/state"
	"croupier/games"
	"croupier/store"
)

// Account is the audit of one community.
type Account struct {
	Community string
	// Wallets are the players' free chips, Held their stakes on the tables and House what the house has won.
	// Together they should come to Issued.
	Wallets, Held, House, Issued games.Chips
	// Balances are each player's free chips.
	Balances map[games.Player]games.Chips
	// Faults is empty when the books are in order.
	Faults []string
}

// Audit checks, for every community, that wallets + stakes held + the house's net = chips issued.
func (d *Data) Audit(ctx context.Context, visit func(Account)) error {
	return d.communities.Walk(ctx, func(dump store.Dump) error {
		visit(d.audit(dump))
		return nil
	})
}

func (d *Data) audit(dump store.Dump) Account {
	contents, err := d.communities.Schema.Read(dump)
	if err != nil {
		return Account{Community: dump.Community, Faults: []string{err.Error()}}
	}
	books := contents.Books()
	return Account{
		Community: dump.Community,
		Wallets:   books.Wallets,
		Held:      books.Held,
		House:     books.House,
		Issued:    books.Issued,
		Balances:  books.Balances,
		Faults:    faultsIn(books),
	}
}

func faultsIn(books state.Books) (faults []string) {
	if gap := books.Wallets + books.Held + books.House - books.Issued; gap != 0 {
		faults = append(faults, fmt.Sprintf("wallets %s + held %s + house %s differ from issued %s by %s",
			books.Wallets, books.Held, books.House, books.Issued, gap))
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
