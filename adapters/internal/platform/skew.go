package platform

import (
	"net/http"
	"sync"
	"time"
)

// Skew converts a platform's times to the bot's clock, which may be set differently.
type Skew struct {
	mu sync.Mutex
	// ahead is how far the bot's clock is likely to be ahead. It starts at zero, and moves only as far as it is forced to.
	ahead time.Duration
	// least is the lowest value for ahead that the latest answer allows.
	least time.Duration
}

// Observe learns from an answer's Date header, which was written between two of the bot's times and lacks its fraction.
func (s *Skew) Observe(header http.Header, asked, answered time.Time) {
	date, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.least = asked.Sub(date) - time.Second
	s.ahead = min(max(s.ahead, s.least), answered.Sub(date))
}

// Likeliest returns the bot's time for something that has already happened, and so cannot be later than now.
func (s *Skew) Likeliest(happened, now time.Time) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ahead = min(s.ahead, now.Sub(happened))
	return happened.Add(s.ahead)
}

// Earliest returns a time of the bot's before which something cannot have happened.
func (s *Skew) Earliest(happened time.Time) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return happened.Add(s.least)
}
