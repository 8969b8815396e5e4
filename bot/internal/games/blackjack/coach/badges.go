package coach

import (
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/badges"
	"croupier/games"
	"croupier/games/blackjack"
)

var (
	shortRunBadge  = badges.Badge{ID: "sound-run", Kind: badges.Skill, Mark: "📘", Title: "badge.sound-run", How: "badge.sound-run-how", Goal: 20}
	longRunBadge   = badges.Badge{ID: "long-sound-run", Kind: badges.Skill, Mark: "💎", Title: "badge.long-sound-run", How: "badge.sound-run-how", Goal: 60}
	insuranceBadge = badges.Badge{ID: "no-insurance", Kind: badges.Skill, Mark: "🌂", Title: "badge.no-insurance", How: "badge.no-insurance-how"}
	softBadge      = badges.Badge{ID: "soft-18", Kind: badges.Skill, Mark: "🦁", Title: "badge.soft-18", How: "badge.soft-18-how"}
	beyondBadge    = badges.Badge{ID: "beat-chart", Kind: badges.Skill, Mark: "🧠", Title: "badge.beat-chart", How: "badge.beat-chart-how"}
)

// Badges are for decisions at an ordinary table. Grading comes after a hand's result, so the next result tells of them.
var Badges = []badges.Badge{shortRunBadge, longRunBadge, insuranceBadge, softBadge, beyondBadge}

// awardBadges goes by the decisions that count towards accuracy. Any other neither extends a run nor ends it.
func awardBadges(tx *state.Tx, player games.Player, grade Grade) {
	for _, verdict := range grade.Verdicts {
		if !verdict.unaided() {
			continue
		}
		badges.Extend(tx, player, !verdict.Mistake(), shortRunBadge, longRunBadge)
		if badge, deserved := badgeFor(verdict); deserved {
			badges.Award(tx, player, badge)
		}
	}
}

func badgeFor(verdict Verdict) (_ badges.Badge, deserved bool) {
	total := blackjack.Sum(verdict.Hand...)
	switch {
	case verdict.Mistake():
		return badges.Badge{}, false
	case verdict.Move != verdict.Basic:
		return beyondBadge, true
	case verdict.Move == blackjack.Decline:
		return insuranceBadge, true
	default:
		return softBadge, verdict.Move == blackjack.Hit && total.Soft() && total.Points() == 18 && (verdict.Up >= 9 || verdict.Up == 1)
	}
}
