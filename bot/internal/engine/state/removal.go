package state

import "time"

// reviewEvery is how soon a change to the period of retention reaches a community that is already removed.
const reviewEvery = 24 * time.Hour

// Remove notes that the bot was removed. A repeated report does not start the count again.
func (c *Community) Remove(now Instant, retention time.Duration) {
	if c.RemovedAt == 0 {
		c.RemovedAt = now
		c.Review(now, retention)
	}
}

// Keep notes that the bot is in the community.
func (c *Community) Keep() { c.RemovedAt, c.NextReview = 0, 0 }

// Review reports whether the community's data has been kept for long enough. A retention of 0 keeps it for good.
func (c *Community) Review(now Instant, retention time.Duration) (lapsed bool) {
	if c.RemovedAt == 0 {
		return false
	}
	// The next review is set even for one that has lapsed, in case its deletion is cut short.
	c.NextReview = now.Add(reviewEvery)
	if retention == 0 {
		return false
	}
	end := c.RemovedAt.Add(retention)
	if end > now {
		c.NextReview = min(c.NextReview, end)
	}
	return end <= now
}
