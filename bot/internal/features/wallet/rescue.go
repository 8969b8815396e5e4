package wallet

import (
	"time"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// A player who is nearly out of chips can take a little more, once in a while.
const (
	rescueBelow = 100 * games.Chip
	rescueChips = 500 * games.Chip
	rescueEvery = time.Hour
	// Without this wait, a player could leave their chips with a friend and be rescued every hour.
	rescueAfterGift = 24 * time.Hour
)

// isBroke reports whether a player is poor enough to be rescued.
func isBroke(rules *settings.Settings, player *bank.Player) bool {
	return player.Worth() < max(rescueBelow, rules.MinBet) && player.Tables == 0
}

// rescueWait returns how long it is until a player who is broke can be rescued, and whether that is because of a gift.
func rescueWait(player *bank.Player, now state.Instant) (wait time.Duration, forGift bool) {
	afterGift, afterRescue := player.GaveAt.Remaining(rescueAfterGift, now), player.RescuedAt.Remaining(rescueEvery, now)
	return max(afterGift, afterRescue), afterGift > afterRescue
}

func rescue(c *command.Call) (command.Outcome, error) {
	player := c.Wallet()
	switch wait, forGift := rescueWait(player, c.Now); {
	case forGift:
		return command.Outcome{}, refuseGiver(c, wait)
	case wait > 0:
		return command.Outcome{}, text.Refuse("wallet.rescue-wait", text.Var("chips", rescueChips), text.Count(wholeMinutes(wait)))
	}
	player.RescuedAt = c.Now
	c.Wallets.Issue(player, rescueChips)
	c.Wallets.History(c.Player).Since.Daily += rescueChips
	return c.Show(showFreeChips(c, "🛟", rescueChips, "wallet.rescued")), nil
}

// refuseGiver says when the next free chips come, which may be the daily ones.
func refuseGiver(c *command.Call, wait time.Duration) error {
	if now := c.Tx.Local(c.Now); c.Settings.DailyChips > 0 {
		wait = min(wait, nextClaim(c.Wallet(), now).Sub(now))
	}
	return text.Refuse("wallet.rescue-gave", text.Var("wait", nameWait(c.Lang(), wait)))
}
