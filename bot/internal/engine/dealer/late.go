package dealer

import (
	"slices"
	"time"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/games"
)

// lateBets is how long after a deal its board may still be inviting bets on somebody's phone.
const lateBets = 20 * time.Second

// PressedToBet is Pressed for a bet, which may be on the board of a round that has only just been dealt.
func (c Channel) PressedToBet() (*tables.Table, error) {
	table, err := c.Pressed()
	if err == nil {
		return table, nil
	}
	table = tables.Open(c.tx, c.place, tables.Slot(c.asker.Button.Table))
	if c.asker.Button.Round == table.View().Round-1 && c.justDealt(table) {
		return table, nil
	}
	return nil, err
}

// justDealt reports whether a table has dealt within lateBets. A contest or a private table waits for its players,
// so nobody can miss its deal.
func (c Channel) justDealt(table *tables.Table) bool {
	return table.Contest == nil && !table.Private && table.Dealt != 0 && c.tx.Now <= table.Dealt.Add(lateBets)
}

// MissedDeal reports whether a player's bet was meant for the round that has just been dealt. Sent is when they made
// it, or 0 for just now.
func (c Channel) MissedDeal(table *tables.Table, player games.Player, sent state.Instant) bool {
	view := table.View()
	switch {
	case !c.justDealt(table):
		return false
	case c.asker.Button.Table != "":
		// In the chat, a round in play shows no bet buttons.
		return c.asker.Button.Round < view.Round || view.Phase == games.Playing && !c.asker.Live
	case table.DealsAtOnceTo(c.tx, player):
		// The deal was their own doing.
		return false
	case sent != 0 && sent < table.Dealt, outbox.HoldsResult(c.tx, table):
		return true
	case table.Host != nil:
		return false
	default:
		// A round in play shows who is waiting for the next. Once it is over, its players mean to go again.
		wasIn := slices.Contains(table.Regulars, bank.In(c.tx).Pseudonym(player))
		return view.Phase != games.Playing && !wasIn && c.tx.Now <= table.Dealt.Add(LastCall)
	}
}

// KeepOpen gives the next round its whole time for bets, whoever is back.
func (c Channel) KeepOpen(table *tables.Table) {
	if !table.FullWindow {
		table.FullWindow = true
		table.Closes = 0
	}
}
