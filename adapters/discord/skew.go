package discord

import (
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// skew converts Discord's time to the bot's. It assumes that the clocks agree, and moves only as far as
// the evidence forces it to.
type skew struct {
	mu sync.Mutex
	// ahead is how far the bot's clock is ahead of Discord's.
	ahead time.Duration
}

// noteDate learns from a Date header, which was written between two of the bot's times and lacks its fraction.
func (s *skew) noteDate(date, asked, answered time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	least := asked.Sub(date) - time.Second
	most := answered.Sub(date)
	s.ahead = min(max(s.ahead, least), most)
}

// local returns the bot's time for something that has already happened, and so cannot be later than now.
func (s *skew) local(happened, now time.Time) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ahead = min(s.ahead, now.Sub(happened))
	return happened.Add(s.ahead)
}

// sentAt returns when an interaction was made, by the bot's clock.
func (a *Adapter) sentAt(interactionID string) time.Time {
	now := a.options.Now()
	made, err := discordgo.SnowflakeTimestamp(interactionID)
	if err != nil {
		return now
	}
	return a.skew.local(made, now)
}
