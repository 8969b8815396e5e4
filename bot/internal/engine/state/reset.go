package state

import (
	"strconv"

	"croupier/games"
	"croupier/store"
)

// resetBatch is the most wallets that one commit goes through.
const resetBatch = 100

// Reset puts every wallet back to the same chips. It reaches a wallet when that is next opened, and a job opens
// them all, in batches. Each reset has its own board of balances, so the board before it lists those still to do.
type Reset struct {
	// Count is how many resets there have been.
	Count int         `json:"count"`
	Chips games.Chips `json:"chips"`
	// NextBatch is 0 once every wallet has been reached.
	NextBatch Instant `json:"next_batch,omitempty"`
}

func balanceBoard(resets int) string {
	if resets == 0 {
		return "balance"
	}
	return "balance/" + strconv.Itoa(resets)
}

// BalanceBoard names the board that ranks players by all their chips, staked or not.
func (w Wallets) BalanceBoard() string { return balanceBoard(w.tx.Community().Reset.Count) }

// Resetting reports whether a reset has yet to reach some wallets.
func (w Wallets) Resetting() bool { return w.tx.Community().Reset.NextBatch != 0 }

// ResetAll starts to put every wallet back to the starting chips. No other reset may be under way.
func (w Wallets) ResetAll() {
	community := w.tx.Community()
	community.Reset = Reset{Count: community.Reset.Count + 1, Chips: w.tx.Settings().StartChips, NextBatch: w.tx.Now}
	w.ContinueReset()
}

// awaitingReset returns at most the given number of the wallets that the latest reset has not reached.
func (w Wallets) awaitingReset(most int) []store.Entry {
	if !w.Resetting() {
		return nil
	}
	return w.members(balanceBoard(w.tx.Community().Reset.Count-1), most)
}

// ContinueReset does the next batch of any reset that is under way.
func (w Wallets) ContinueReset() {
	if !w.Resetting() {
		return
	}
	batch := w.awaitingReset(resetBatch)
	keys := []string{ledgerKey}
	for _, entry := range batch {
		keys = append(keys, PlayerKey(games.Player(entry.Member)), historyKey(games.Player(entry.Member)))
	}
	w.tx.Fetch(keys...)
	reset := &w.tx.Community().Reset
	old := balanceBoard(reset.Count - 1)
	for _, entry := range batch {
		w.CatchUp(games.Player(entry.Member))
		// An entry that had no wallet would otherwise come up in every batch.
		w.tx.Score(old, store.Remove, entry.Member, 0)
		w.tx.Score(Bench(old), store.Remove, entry.Member, 0)
	}
	reset.NextBatch = w.tx.Now
	if len(batch) < resetBatch {
		reset.NextBatch = 0
	}
}

// CatchUp applies the latest reset to a wallet that has not had it, unless a round in play is in the way.
func (w Wallets) CatchUp(id games.Player) {
	player, reset := w.Of(id), w.tx.Community().Reset
	if player.Exists() && (player.ResetDue || player.Resets != reset.Count) {
		player.Resets = reset.Count
		player.ResetDue = !w.ResetOne(id, reset.Chips)
	}
}

// ResetOne makes a player worth some chips, of which any that are staked stay where they are. It does nothing,
// and reports false, while more than that is staked or the wallet is pledged.
func (w Wallets) ResetOne(id games.Player, chips games.Chips) bool {
	player := w.Of(id)
	if player.Pledged > 0 || player.Staked > chips {
		return false
	}
	change := chips - player.Worth()
	w.Issue(player, change)
	w.History(id).Since.Reset += change
	player.ResetDue = false
	return true
}
