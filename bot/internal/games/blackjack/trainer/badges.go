package trainer

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/text"
)

var (
	drillBadge    = badges.Badge{ID: "drill-run", Kind: badges.Skill, Mark: "🎯", Title: "badge.drill-run", How: "badge.drill-run-how", Goal: 15}
	countingBadge = badges.Badge{ID: "counting", Kind: badges.Skill, Mark: "🧮", Title: "badge.counting", How: "badge.counting-how", Goal: 8}
	puzzleBadge   = badges.Badge{ID: "puzzle-streak", Kind: badges.Habit, Mark: "🧩", Title: "badge.puzzle-streak", How: "badge.puzzle-streak-how", Goal: 5}
)

// Badges are for the drills and the puzzle. Each is told in the answer that earns it.
var Badges = []badges.Badge{drillBadge, countingBadge, puzzleBadge}

// awardDrillBadges is called once an answer has been rated.
func (s session) awardDrillBadges(lines *text.Lines, right bool) {
	badges.Count(s.Tx, s.Player, s.record.Progress.BestRun, drillBadge)
	if asksForCount := s.record.Open.Position == nil; asksForCount {
		badges.Extend(s.Tx, s.Player, right, countingBadge)
	}
	badges.Tell(s.Tx, lines, s.Player, drillBadge, countingBadge)
}

func awardPuzzleBadge(c *command.Call, lines *text.Lines, score *puzzleScore) {
	badges.Count(c.Tx, c.Player, score.BestStreak, puzzleBadge)
	badges.Tell(c.Tx, lines, c.Player, puzzleBadge)
}
