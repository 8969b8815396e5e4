package bot

import (
	"context"
	"fmt"
	"strings"

	"croupier/games"
	"croupier/store"
)

// Account is the audit of one community.
type Account struct {
	Community                    string
	Wallets, Held, House, Issued games.Chips
	// Balances are each player's free chips.
	Balances map[games.Player]games.Chips
	// Faults is empty when the books are in order.
	Faults []string
}

func isCommunity(dump store.Dump) bool {
	return !strings.HasPrefix(dump.Community, leasePrefix) && len(dump.Records) > 0
}

func (b *Bot) walk(ctx context.Context, visit func(store.Dump) error) error {
	return b.options.Store.Walk(ctx, func(dump store.Dump) error {
		if !isCommunity(dump) {
			return nil
		}
		return visit(dump)
	})
}

// Audit checks, for every community, that wallets + stakes held + the house's net = chips issued.
func (b *Bot) Audit(ctx context.Context, visit func(Account)) error {
	return b.walk(ctx, func(dump store.Dump) error {
		visit(b.audit(dump))
		return nil
	})
}

func (b *Bot) audit(dump store.Dump) Account {
	contents, err := b.lineup.Read(dump)
	if err != nil {
		return Account{Community: dump.Community, Faults: []string{err.Error()}}
	}
	books := contents.Books()
	account := Account{
		Community: dump.Community,
		Wallets:   books.Wallets,
		Held:      books.Held,
		House:     books.House,
		Issued:    books.Issued,
		Balances:  books.Balances,
	}
	if gap := books.Wallets + books.Held + books.House - books.Issued; gap != 0 {
		account.Faults = append(account.Faults, fmt.Sprintf("wallets %s + held %s + house %s differ from issued %s by %s",
			books.Wallets, books.Held, books.House, books.Issued, gap))
	}
	if books.Staked != books.Held {
		account.Faults = append(account.Faults, fmt.Sprintf("players have %s staked but the tables hold %s", books.Staked, books.Held))
	}
	if books.Untimed > 0 {
		account.Faults = append(account.Faults, fmt.Sprintf("%d tables have players but no deadline", books.Untimed))
	}
	for player, balance := range books.Balances {
		if balance < 0 {
			account.Faults = append(account.Faults, fmt.Sprintf("player %q has %s chips", player, balance))
		}
	}
	return account
}
