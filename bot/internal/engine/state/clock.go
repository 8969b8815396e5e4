package state

import "time"

// clockSlack is how far the clocks of two processes may differ before one is taken to have gone back.
const clockSlack = 5 * time.Minute

// Ahead reports whether something is dated so far in the future that the clock must since have gone back.
func (i Instant) Ahead(now Instant) bool { return i > now.Add(clockSlack) }

// Remaining returns what is left of a wait that began at an instant. It is never more than the wait's length, and
// nothing is left of one that began by a clock that was ahead.
func (i Instant) Remaining(length time.Duration, now Instant) time.Duration {
	if i == 0 || i.Ahead(now) {
		return 0
	}
	return min(max(i.Add(length).Time().Sub(now.Time()), 0), length)
}

// watchClock has the modules told at once if the clock has gone back, since its timers would otherwise wait until the
// clock had caught up. The time is noted only now and then, so that most transactions leave the record alone.
func (c *Community) watchClock(now Instant) {
	switch {
	case !c.Founded || now == 0:
	case c.Clock.Ahead(now):
		c.Clock, c.Rewound = now, now
	case now.Ahead(c.Clock):
		c.Clock = now
	}
}

// ClockWentBack is the event of a clock that has gone back. Whatever it planned must be brought forward.
type ClockWentBack struct{}

// CommunityDue is the event of a part of the community's record falling due. It may come early or twice. What was
// missed while the bot was down should happen once, and not once for each time.
type CommunityDue struct{}

// ServeCommunity does whatever is due for the parts of the community's record.
func (tx *Tx) ServeCommunity() {
	if community := tx.Community(); community.Rewound != 0 {
		community.Rewound = 0
		Fire(tx, ClockWentBack{})
	}
	Fire(tx, CommunityDue{})
}
