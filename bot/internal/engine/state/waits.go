package state

import (
	"iter"
	"time"
)

// StepBack is how far a clock must have gone back to be noticed. The clocks of two processes may differ by less.
const StepBack = 5 * time.Second

// Waiter is a record whose times are waits, each some length from when it was set. If the clock goes back, they all
// go back with it when the record is next opened, so that no wait outlasts its own length.
type Waiter interface {
	Record
	// Waits yields the times, of which any may be 0.
	Waits(yield func(*Instant) bool)
	Stamp() *Instant
}

// WaitStamp is embedded in a Waiter.
type WaitStamp struct {
	// Stamped is when the record's waits last changed.
	Stamped Instant `json:"stamped,omitempty"`
}

// Stamp implements Waiter.
func (s *WaitStamp) Stamp() *Instant { return &s.Stamped }

// Each yields some times, for a Waiter's Waits. It reports whether to go on.
func Each(yield func(*Instant) bool, times ...*Instant) bool {
	for _, at := range times {
		if !yield(at) {
			return false
		}
	}
	return true
}

// isAhead reports whether a record's waits were set by a clock that was ahead of this one.
func isAhead(value Record, now Instant) bool {
	waiter, waits := value.(Waiter)
	return waits && *waiter.Stamp() > now.Add(StepBack)
}

// sumOf changes whenever one of some waits does.
func sumOf(waits iter.Seq[*Instant]) (sum Instant) {
	for at := range waits {
		sum += *at
	}
	return sum
}

// noteWaits is for a record that has just been read. It moves the waits back if the clock has gone back.
func (tx *Tx) noteWaits(o *Opened) {
	waiter, waits := o.value.(Waiter)
	if !waits {
		return
	}
	o.waits = sumOf(waiter.Waits)
	if !isAhead(waiter, tx.Now) {
		return
	}
	step := *waiter.Stamp() - tx.Now
	for at := range waiter.Waits {
		if *at != 0 {
			*at -= step
		}
	}
	*waiter.Stamp() = tx.Now
	tx.rewound()
}

// stampWaits is for a record that is about to be saved.
func (tx *Tx) stampWaits(o *Opened) {
	waiter, waits := o.value.(Waiter)
	if !waits {
		return
	}
	switch sum := sumOf(waiter.Waits); sum {
	case 0:
		*waiter.Stamp() = 0
	case o.waits:
	default:
		*waiter.Stamp() = tx.Now
	}
}

// Ahead returns the keys of a community's records that were last timed by a clock that was ahead of this one.
func (c *Contents) Ahead(now Instant) (keys []string) {
	for at, value := range c.records {
		if community, ok := value.(*Community); ok && community.Clock.Ahead(now) || isAhead(value, now) {
			keys = append(keys, c.dump.Records[at].Key)
		}
	}
	return keys
}

// Touch opens records, which brings their waits and their timers into line with the clock.
func (tx *Tx) Touch(keys ...string) {
	for _, key := range keys {
		if tx.findOpen(key) == nil && tx.Has(key) {
			blank := tx.KindOf(key).New
			tx.load(key, blank, blank).lasting = true
		}
	}
}
