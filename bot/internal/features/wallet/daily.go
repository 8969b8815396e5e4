package wallet

import (
	"strings"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// bonusSteps is how many days in a row it takes to double the daily chips.
const bonusSteps = 10

func daily(c *command.Call) (command.Outcome, error) {
	player := c.Wallet()
	chips := c.Settings.DailyChips
	now := c.Tx.Local(c.Now)
	switch {
	case player.ResetDue:
		return command.Outcome{}, refuseUntilReset(player)
	case mayClaim(player, now) && chips > 0:
		return claim(c, now), nil
	case isBroke(c.Settings, player):
		return rescue(c)
	case chips == 0:
		return command.Outcome{}, text.Refuse("wallet.daily-off")
	}
	wait := nextClaim(player, now).Sub(now)
	return command.Outcome{}, text.Refuse("wallet.daily-wait", text.Var("wait", nameWait(c.Lang(), wait)), text.Var("zone", c.Settings.Zone))
}

// easternmost is the time zone in which each date comes first.
var easternmost = time.FixedZone("UTC+14", 14*60*60)

// mayClaim reports whether the daily chips are due. A claim may bear a later date than today's because the time zone has
// moved west, and then it stands. If that is because the clock was ahead, it does not.
func mayClaim(player *bank.Player, now time.Time) bool {
	if today := now.Format(time.DateOnly); player.DailyOn <= today {
		return player.DailyOn < today
	}
	return player.DailyAt.Ahead(state.At(now)) || player.DailyOn > now.In(easternmost).Format(time.DateOnly)
}

// nameWait writes a wait as hours and minutes, without a part that is zero.
func nameWait(lang *text.Language, wait time.Duration) string {
	minutes := wholeMinutes(wait)
	var parts []string
	if minutes >= 60 {
		parts = append(parts, lang.Say("wallet.hours", text.Count(minutes/60)))
	}
	if minutes%60 > 0 {
		parts = append(parts, lang.Say("wallet.minutes", text.Count(minutes%60)))
	}
	return strings.Join(parts, " ")
}

// wholeMinutes rounds a wait up, to at least one minute.
func wholeMinutes(d time.Duration) int { return max(1, int((d+time.Minute-1)/time.Minute)) }

// nextClaim returns the start of the first day after the one that was claimed. That is later than tomorrow if the
// community has since moved its time zone far enough to the west.
func nextClaim(player *bank.Player, now time.Time) time.Time {
	days := 1
	for settings.DayStart(now, days).Format(time.DateOnly) <= player.DailyOn {
		days++
	}
	return settings.DayStart(now, days)
}

func claim(c *command.Call, now time.Time) command.Outcome {
	player := c.Wallet()
	player.Streak = currentStreak(player, now) + 1
	player.DailyOn = now.Format(time.DateOnly)
	player.DailyAt = c.Now
	boards.Of(c.Tx).SetStreak(c.Player, player.Streak)
	var bonus games.Chips
	if c.Settings.StreakBonus {
		bonus = c.Settings.DailyChips * games.Chips(min(player.Streak-1, bonusSteps)) / bonusSteps
	}
	chips := c.Settings.DailyChips + bonus
	c.Wallets.Issue(player, chips)
	c.Wallets.History(c.Player).Since.Daily += chips

	sheet := showFreeChips(c, "🎁", chips, "wallet.daily")
	showStreak(c, sheet, bonus)
	awardStreakBadges(c, sheet.Lines)
	return c.Show(sheet)
}

// showFreeChips starts the answer to someone who has just been given some.
func showFreeChips(c *command.Call, mark string, chips games.Chips, message text.Key) *scene.Sheet {
	lang, sheet, balance := c.Lang(), scene.NewSheet(c.Lines()), c.Wallet().Balance
	sheet.Head("sheet.free-chips")
	sheet.ShowOnPage(scene.Block{Kind: scene.Banner, Words: mark + " " + lang.Figure(format.Net(chips))})
	sheet.ShowOnPage(scene.Block{Kind: scene.List, Rows: []scene.Row{{Mark: "💰", Name: lang.Say("sheet.balance"), Value: lang.Chips(balance)}}},
		lang.Say(message, text.Var("chips", chips), text.Var("balance", balance)))
	if c.Request.Live {
		sheet.Buttons = [][]chat.Button{{play.TableButton(lang, play.LastGame(c))}}
	}
	return sheet
}

// showStreak adds the days in a row. The page also shows how far they are from the whole bonus.
func showStreak(c *command.Call, sheet *scene.Sheet, bonus games.Chips) {
	lang, days := c.Lang(), c.Wallet().Streak
	row := scene.Row{Mark: "🔥", Name: lang.Say("stats.streak"), Value: lang.Say("board.days", text.Count(days))}
	var said string
	if bonus > 0 {
		row.Notes = append(row.Notes, lang.Say("sheet.bonus", text.Var("chips", bonus)))
		said = lang.Say("wallet.streak-bonus", text.Count(days), text.Var("chips", bonus))
	} else if days > 1 {
		said = lang.Say("wallet.streak", text.Count(days))
	}
	if c.Settings.StreakBonus && days <= bonusSteps {
		row.Meter = scene.Filled(days, bonusSteps+1)
		row.Notes = append(row.Notes, lang.Say("sheet.doubles", text.Var("day", bonusSteps+1)))
	}
	sheet.ShowOnPage(scene.Block{Kind: scene.List, Rows: []scene.Row{row}}, said)
}

// currentStreak returns the days in a row that a player has claimed, or 0 if they have missed one since.
func currentStreak(player *bank.Player, now time.Time) int {
	if player.DailyOn < settings.DayStart(now, -1).Format(time.DateOnly) {
		return 0
	}
	// An old record may have the day of a claim but no count.
	return max(player.Streak, 1)
}
