package bank

import (
	"strconv"

	"croupier/bot/internal/engine/state"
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
	NextBatch state.Instant `json:"next_batch,omitempty"`
}

// Resets is the bank's part of the community's record.
type Resets struct {
	// Latest is the latest reset of every wallet.
	Latest Reset `json:"reset,omitzero"`
}

// Due implements state.Record.
func (r *Resets) Due() state.Instant { return r.Latest.NextBatch }

// Reset returns the community's latest.
func (w Wallets) Reset() *Reset { return &state.Part[Resets](w.tx).Latest }

// Hooks go on with any reset that is under way.
var Hooks = []state.Hook{state.On(func(tx *state.Tx, _ state.CommunityDue) { In(tx).continueReset() })}

func balanceBoard(resets int) string {
	if resets == 0 {
		return "balance"
	}
	return "balance/" + strconv.Itoa(resets)
}

// BalanceBoard names the board that ranks players by all their chips, staked or not.
func (w Wallets) BalanceBoard() string { return balanceBoard(w.Reset().Count) }

// Resetting reports whether a reset has yet to reach some wallets.
func (w Wallets) Resetting() bool { return w.Reset().NextBatch != 0 }

// ResetAll starts to put every wallet back to the starting chips. No other reset may be under way.
func (w Wallets) ResetAll() {
	*w.Reset() = Reset{Count: w.Reset().Count + 1, Chips: w.tx.Settings().StartChips, NextBatch: w.tx.Now}
	w.continueReset()
}

// awaitingReset returns at most the given number of the wallets that the latest reset has not reached.
func (w Wallets) awaitingReset(most int) []store.Entry {
	if !w.Resetting() {
		return nil
	}
	return w.members(balanceBoard(w.Reset().Count-1), most)
}

// continueReset does the next batch of any reset that is under way.
func (w Wallets) continueReset() {
	if !w.Resetting() {
		return
	}
	batch := w.awaitingReset(resetBatch)
	keys := []string{ledgerKey}
	for _, entry := range batch {
		keys = append(keys, PlayerKey(games.Player(entry.Member)), HistoryKey(games.Player(entry.Member)))
	}
	w.tx.Fetch(keys...)
	reset := w.Reset()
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
	player, reset := w.Of(id), w.Reset()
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
