package bank

import (
	"strings"

	"croupier/bot/internal/engine/state"
	"croupier/games"
)

const ledgerKey = "ledger"

// Ledger closes the chip equation: wallets + stakes held + House + Spent = Issued.
type Ledger struct {
	state.Untimed
	Issued games.Chips `json:"issued"`
	House  games.Chips `json:"house"`
	// Spent is what players have paid for things to wear.
	Spent games.Chips `json:"spent,omitempty"`
}

// Ledger returns the community's ledger.
func (w Wallets) Ledger() *Ledger { return state.Open[Ledger](w.tx, ledgerKey) }

// Spend takes a price from a wallet that has it. It is no loss, so it is kept apart from what the house has won.
func (w Wallets) Spend(id games.Player, price games.Chips) {
	w.Of(id).Balance -= price
	w.History(id).Since.Spent -= price
	w.Ledger().Spent += price
}

// Audit implements state.Audited.
func (l *Ledger) Audit(_ string, books *state.Books) {
	books.House, books.Spent, books.Issued = l.House, l.Spent, l.Issued
}

// Audit implements state.Audited.
func (p *Player) Audit(key string, books *state.Books) {
	books.Wallets += p.Balance
	books.Staked += p.Staked
	books.Balances[games.Player(strings.TrimPrefix(key, playerPrefix))] = p.Balance
}
