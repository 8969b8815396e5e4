package dealer

import (
	"fmt"
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

// moveChips applies a change to the wallets. If that would make or lose a chip it returns an error, so that the
// transaction commits nothing.
func moveChips(tx *state.Tx, made Change) error {
	outcome, before, after := made.Outcome, made.Before, made.After
	if touchesOthers(made) {
		fetchPlayers(tx, before)
	}
	wallets := bank.In(tx)
	imbalance := outcome.House + after.Held() - before.Held()
	for _, transfer := range outcome.Transfers {
		player := wallets.Of(transfer.Player)
		player.Balance += transfer.Amount
		imbalance += transfer.Amount
		if player.Balance < 0 || !player.Exists() {
			return fmt.Errorf("a transfer of %s overdraws a wallet, or has none", transfer.Amount)
		}
	}
	if imbalance != 0 {
		return fmt.Errorf("the chips are out by %s", imbalance)
	}
	if outcome.House != 0 {
		wallets.Ledger().House += outcome.House
	}
	was, is := trimCommon(before.Stakes, after.Stakes)
	countStakes(wallets, was, is, -1)
	countStakes(wallets, is, was, +1)
	switch {
	case before.OpenEnded && !after.OpenEnded:
		countPledges(wallets, before, -1)
	case after.OpenEnded && !before.OpenEnded:
		countPledges(wallets, after, +1)
	}
	return nil
}

// trimCommon drops what two lists start and end with alike. One bet among hundreds leaves little else to search.
func trimCommon(a, b []games.Transfer) (restOfA, restOfB []games.Transfer) {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}

// countStakes adds stakes to their players' records, or takes them off. It skips those that have not changed,
// whose players need not be read.
func countStakes(wallets bank.Wallets, stakes, unchanged []games.Transfer, sign int) {
	for _, stake := range stakes {
		if !slices.Contains(unchanged, stake) {
			player := wallets.Of(stake.Player)
			player.Staked += games.Chips(sign) * stake.Amount
			player.Tables += sign
		}
	}
}

// countPledges freezes the wallets of a round that may yet take more from them, or frees them.
func countPledges(wallets bank.Wallets, view games.View, sign int) {
	for _, seat := range view.OfPeople().Seats {
		wallets.Of(seat.Player).Pledged += sign
	}
}

// touchesOthers reports whether a change reaches the records of players other than the one who made it.
func touchesOthers(made Change) bool {
	isAnothers := func(transfer games.Transfer) bool { return transfer.Player != made.Action.Player }
	paysOthers := slices.ContainsFunc(made.Outcome.Transfers, isAnothers)
	ended := made.After.Phase == games.Idle && len(made.Before.Stakes) > 1
	return paysOthers || ended || made.Outcome.Settled != nil || made.Before.OpenEnded != made.After.OpenEnded
}

// fetchPlayers reads the records of everyone at a table in one round trip.
func fetchPlayers(tx *state.Tx, view games.View) {
	var keys []string
	for _, stake := range view.Stakes {
		keys = append(keys, tx.PlayerKeys(stake.Player)...)
	}
	tx.Fetch(keys...)
}
