package wallet

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/text"
)

var streakBadges = []badges.Badge{
	{ID: "daily-week", Kind: badges.Habit, Mark: "☕", Title: "badge.daily-week", How: "badge.daily-how", Goal: 7},
	{ID: "daily-month", Kind: badges.Habit, Mark: "🌕", Title: "badge.daily-month", How: "badge.daily-how", Goal: 30},
}

// awardStreakBadges is called once the day's chips have been taken.
func awardStreakBadges(c *command.Call, lines *text.Lines) {
	badges.Count(c.Tx, c.Player, c.Wallet().Streak, streakBadges...)
	badges.Tell(c.Tx, lines, c.Player, streakBadges...)
}
