package state

import "time"

// Instant is a time in Unix milliseconds, or 0 for never.
type Instant int64

// At converts a time.
func At(t time.Time) Instant {
	if t.IsZero() {
		return 0
	}
	return Instant(t.UnixMilli())
}

// Time converts back.
func (i Instant) Time() time.Time {
	if i == 0 {
		return time.Time{}
	}
	return time.UnixMilli(int64(i))
}

// Add returns a later instant.
func (i Instant) Add(d time.Duration) Instant { return i + Instant(d.Milliseconds()) }

// DueBy reports whether an instant has come. Never has not.
func (i Instant) DueBy(now Instant) bool { return i != 0 && i <= now }

// Within reports whether an instant is less than some time from now, either way. One that is further ahead than that
// was noted before the clock went back.
func (i Instant) Within(d time.Duration, now Instant) bool {
	return i != 0 && now < i.Add(d) && i < now.Add(d)
}

// Earlier returns the sooner of two instants, where 0 is never.
func Earlier(a, b Instant) Instant {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}
