package challenge

import (
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/features/runs"
)

var (
	flawlessBadge = badges.Badge{ID: "flawless-challenge", Kind: badges.Skill, Mark: "🟩", Title: "badge.flawless-challenge", How: "badge.flawless-challenge-how"}
	shortBadge    = badges.Badge{ID: "challenge-streak", Kind: badges.Habit, Mark: "🌱", Title: "badge.challenge-streak", How: "badge.challenge-streak-how", Goal: 3}
	longBadge     = badges.Badge{ID: "long-challenge-streak", Kind: badges.Habit, Mark: "🌳", Title: "badge.long-challenge-streak", How: "badge.challenge-streak-how", Goal: 14}
)

// badgeHooks must come after the hook that counts the streak.
var badgeHooks = []state.Hook{badges.Declare(flawlessBadge, shortBadge, longBadge), state.On(awardBadges)}

func awardBadges(tx *state.Tx, finished runs.Finished) {
	if finished.Event.Use != runs.Challenge {
		return
	}
	run := finished.Run
	if run.Played == hands && run.Score().GivenAway == 0 {
		badges.Award(tx, run.Player(), flawlessBadge)
	}
	badges.Count(tx, run.Player(), recordOf(tx, run.Player()).Streak, shortBadge, longBadge)
}
