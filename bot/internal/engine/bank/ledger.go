package bank

import (
	"strings"

	"croupier/bot/internal/engine/state"
	"croupier/games"
)

const ledgerKey = "ledger"

// Ledger closes the chip equation: wallets + stakes held + House = Issued.
type Ledger struct {
	state.Untimed
	Issued games.Chips `json:"issued"`
	House  games.Chips `json:"house"`
}

// Ledger returns the community's ledger.
func (w Wallets) Ledger() *Ledger { return state.Open[Ledger](w.tx, ledgerKey) }

// Audit implements state.Audited.
func (l *Ledger) Audit(_ string, books *state.Books) { books.House, books.Issued = l.House, l.Issued }

// Audit implements state.Audited.
func (p *Player) Audit(key string, books *state.Books) {
	books.Wallets += p.Balance
	books.Staked += p.Staked
	books.Balances[games.Player(strings.TrimPrefix(key, playerPrefix))] = p.Balance
}
