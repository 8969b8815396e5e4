package ops

import (
	"math/rand/v2"
	"slices"
	"time"

	"croupier/bot/internal/engine/state"
)

// LineageKey is the key of a Lineage, which is kept in communities of its own.
const LineageKey = "lineage"

// stampsKept bounds a lineage, of which Redis holds a copy in each partition.
const stampsKept = 400

// Stamp names one backup: its time in seconds, and then some random bits.
type Stamp int64

// stampRandomBits leaves a stamp below 2^53, where any reader of JSON keeps it exact.
const stampRandomBits = 20

// NewStamp returns a stamp for a backup that is made now.
func NewStamp(now time.Time) Stamp {
	return Stamp(now.Unix()<<stampRandomBits | rand.Int64N(1<<stampRandomBits))
}

// Time returns when the backup was made.
func (s Stamp) Time() time.Time { return time.Unix(int64(s>>stampRandomBits), 0).UTC() }

// Lineage lists the latest backups that some data descends from, oldest first. It is stored with the data, so
// whatever loses the data or takes it back in time does the same to the list.
type Lineage struct {
	state.Untimed
	Stamps []Stamp `json:"stamps,omitempty"`
}

// LineageOf returns the lineage that a community stands for.
func LineageOf(tx *state.Tx) *Lineage { return state.Open[Lineage](tx, LineageKey) }

// Add notes some backups, and forgets the oldest to make room.
func (l *Lineage) Add(stamps ...Stamp) {
	l.Stamps = append(l.Stamps, stamps...)
	l.Stamps = l.Stamps[max(0, len(l.Stamps)-stampsKept):]
}

// Has reports whether the data is known to descend from a backup.
func (l *Lineage) Has(stamp Stamp) bool { return slices.Contains(l.Stamps, stamp) }

// Excludes reports whether the data is known not to descend from a backup. That is unknown of one that has no
// stamp, or is older than a full list reaches.
func (l *Lineage) Excludes(stamp Stamp) bool {
	outlived := len(l.Stamps) == stampsKept && stamp < l.Stamps[0]
	return stamp != 0 && !outlived && !l.Has(stamp)
}

// Intersect keeps only the backups that another lineage has too.
func (l *Lineage) Intersect(other Lineage) {
	l.Stamps = slices.DeleteFunc(l.Stamps, func(stamp Stamp) bool { return !other.Has(stamp) })
}
