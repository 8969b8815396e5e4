package duel

import (
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/text"
)

var winnerBadge = badges.Badge{ID: "duel", Kind: badges.Skill, Mark: "⚔️", Title: "badge.duel", How: "badge.duel-how"}

var badgeHooks = []state.Hook{badges.Declare(winnerBadge)}

// awardBadge adds to the result of a duel that had two players. A win over a rival who left hands unplayed earns nothing.
func awardBadge(tx *state.Tx, lines *text.Lines, closed runs.Closed) {
	if loser := closed.Scores[1]; closed.Standings[1].Place > 1 && loser.Forfeited == 0 {
		winner := closed.Scores[0].Player
		badges.Award(tx, winner, winnerBadge)
		badges.Tell(tx, lines, winner, winnerBadge)
	}
}
