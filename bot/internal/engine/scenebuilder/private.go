package scenebuilder

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

// ownFunds returns the free chips of a private table's owner. They are of no account at a shared table, or in a contest.
func (b *Builder) ownFunds() (funds games.Chips, known bool) {
	if b.Record.Owner == "" || b.InContest {
		return 0, false
	}
	owner := bank.In(b.Tx).Of(b.Record.Owner)
	return owner.Balance, owner.Exists()
}

// fitAmounts cuts the stakes that a private table offers down to what its owner can cover.
func (b *Builder) fitAmounts() {
	if funds, known := b.ownFunds(); known {
		most := max((funds / b.Cover).Whole(), b.MinBet)
		for at, amount := range b.Amounts {
			b.Amounts[at] = min(amount, most)
		}
	}
}

// fitButtons takes away the buttons that a private table's owner cannot afford. Between rounds it leaves them a
// smaller bet, or else the way to more chips.
func (b *Builder) fitButtons() {
	funds, known := b.ownFunds()
	if !known {
		return
	}
	tooDear := func(button chat.Button) bool { return games.Chips(button.Cost)*games.Chip > funds }
	for _, rows := range [][][]chat.Button{b.Scene.Bets, b.Scene.Moves} {
		for at, row := range rows {
			rows[at] = slices.DeleteFunc(row, tooDear)
		}
	}
	b.Scene.Actions = slices.DeleteFunc(b.Scene.Actions, tooDear)

	stakes := func(button chat.Button) bool { return button.Cost > 0 }
	switch {
	case b.Scene.Stage == scene.Playing, slices.ContainsFunc(slices.Concat(slices.Concat(b.Scene.Bets...), b.Scene.Actions), stakes):
	case b.MinBet*b.Cover <= funds:
		b.Scene.Bets = [][]chat.Button{b.WagerButtons(b.Info.DefaultSpot, b.Amounts...)}
	default:
		b.AddLink("button.free-chips", "daily", chat.ForChat)
	}
}
