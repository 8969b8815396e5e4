// Package wallet is a player's own chips and records: balances, gifts, history, and deleting it all.
package wallet

import (
	"time"

	"croupier/bot/internal/command"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Commands are those about one player's chips and records.
func Commands() []command.Spec {
	const section = command.ChipsSection
	return []command.Spec{
		{Name: "balance", Section: section, Private: true, Personal: true, Funded: true, New: command.Plain(balance)},
		{Name: "daily", Section: section, Personal: true, Funded: true, New: command.Plain(daily)},
		{Name: "give", Section: section, Personal: true, Funded: true, New: command.New[give]},
		{Name: "stats", Section: section, Personal: true, New: command.Plain(stats)},
		{Name: "history", Section: section, Private: true, Personal: true, New: command.Plain(history)},
		{Name: "forget", Section: section, Private: true, Personal: true, Anywhere: true, New: command.New[forget]},
		{Name: "grant", Section: command.AdminSection, Admin: true, New: command.New[grant]},
	}
}

// A player who is nearly out of chips can take a little more, once in a while.
const (
	rescueBelow = 100 * games.Chip
	rescueChips = 500 * games.Chip
	rescueEvery = time.Hour
)

func balance(c *command.Call) (command.Outcome, error) {
	player := c.Wallet()
	if player.Staked > 0 {
		return c.Say("wallet.staked", text.Var("balance", player.Balance), text.Var("staked", player.Staked)), nil
	}
	return c.Say("wallet.balance", text.Var("balance", player.Balance)), nil
}

func daily(c *command.Call) (command.Outcome, error) {
	player, chips := c.Wallet(), c.Settings.DailyChips
	now := c.Now.Time().In(c.Settings.Location())
	today := now.Format(time.DateOnly)
	broke := player.Balance < max(rescueBelow, c.Settings.MinBet) && player.Tables == 0
	switch {
	case today > player.DailyOn && chips > 0:
		player.DailyOn = today
		c.Wallets.Issue(player, chips)
		return c.Say("wallet.daily", text.Var("chips", chips), text.Var("balance", player.Balance)), nil
	case broke:
		return rescue(c)
	case chips == 0:
		return command.Outcome{}, text.Refuse("wallet.daily-off")
	}
	wait := minutesUp(settings.DayStart(now, 1).Sub(now))
	return command.Outcome{}, text.Refuse("wallet.daily-wait",
		text.Var("hours", wait/60), text.Var("minutes", wait%60), text.Var("zone", c.Settings.Zone))
}

func rescue(c *command.Call) (command.Outcome, error) {
	player := c.Wallet()
	if next := player.RescuedAt.Add(rescueEvery); player.RescuedAt != 0 && next > c.Now {
		wait := minutesUp(next.Time().Sub(c.Now.Time()))
		return command.Outcome{}, text.Refuse("wallet.rescue-wait", text.Var("chips", rescueChips), text.Count(wait))
	}
	player.RescuedAt = c.Now
	c.Wallets.Issue(player, rescueChips)
	return c.Say("wallet.rescued", text.Var("chips", rescueChips), text.Var("balance", player.Balance)), nil
}

func minutesUp(d time.Duration) int { return max(1, int((d+time.Minute-1)/time.Minute)) }
