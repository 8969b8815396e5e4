package wallet

import (
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/live"
)

// isBroke reports whether a player is poor enough to be rescued.
func isBroke(rules *settings.Settings, player *bank.Player) bool {
	return player.Worth() < max(rescueBelow, rules.MinBet) && player.Tables == 0
}

// tellFreeChips tells the live page when /daily will next give a player anything.
func tellFreeChips(tx *state.Tx, asking live.AskingFreeChips) {
	player, rules, now := asking.Player, tx.Settings(), tx.Local(tx.Now)
	var first state.Instant
	switch {
	case rules.DailyChips == 0:
	case mayClaim(player, now):
		first = tx.Now
	default:
		first = state.At(nextClaim(player, now))
	}
	if isBroke(rules, player) {
		wait := max(player.GaveAt.Remaining(rescueAfterGift, tx.Now), player.RescuedAt.Remaining(rescueEvery, tx.Now))
		first = state.Earlier(first, tx.Now.Add(wait))
	}
	asking.Answer.Coming = first != 0
	if first > tx.Now {
		asking.Answer.From = first
	}
}
