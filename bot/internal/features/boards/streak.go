package boards

import (
	"strings"
	"time"

	"croupier/games"
)

const streakPrefix = "streak:"

func holdsStreaks(p Period) bool { return strings.HasPrefix(p.Name, streakPrefix) }

// streakDay returns the period of the streaks that are alive today, or some days later. It belongs to no season.
func (b Boards) streakDay(daysLater int) Period {
	return Period{
		Name:    streakPrefix + b.tx.Local(b.tx.DayStart(daysLater)).Format(time.DateOnly),
		Expires: b.tx.DayStart(daysLater + 1).Add(grace),
	}
}

// SetStreak ranks a streak that has just grown. It goes on today's board and on tomorrow's, so a streak that is
// broken drops off with no work at midnight.
func (b Boards) SetStreak(id games.Player, days int) {
	b.set(b.streakDay(0), Streak, id, days)
	b.set(b.streakDay(1), Streak, id, days)
}
