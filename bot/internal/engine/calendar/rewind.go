package calendar

import "croupier/bot/internal/features/standings"

// rewind brings forward whatever was planned by a clock that has since gone back.
func (c Calendar) rewind() error {
	community, chosen := c.tx.Community(), c.tx.Settings()
	community.Rewound = 0
	community.NextLeaderboard = min(community.NextLeaderboard, c.nextAfterNow(chosen.Leaderboard))
	standings.Of(c.tx).DropFuture()
	c.replanKinds(chosen)
	next := c.nextAfterNow(chosen.Recurring)
	if next >= community.NextTournament {
		return nil
	}
	community.NextTournament = next
	c.planEntries(c.tx.Now)
	return c.venue(chosen.Recurring).CancelEarlyEntries()
}
