package ops

import (
	"math/rand/v2"
	"slices"
	"time"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

// The Lineage and the Deletions are kept in communities of their own.
const (
	lineageKey   = "lineage"
	deletionsKey = "deletions"
	// stampsKept bounds a lineage, of which Redis holds a copy in each partition.
	stampsKept    = 400
	deletionsKept = 2000
)

// Stamp names one backup: its time in seconds, and then some random bits.
type Stamp int64

// stampRandomBits leaves a stamp below 2^53, where any reader of JSON keeps it exact.
const stampRandomBits = 20

// newStamp returns a stamp for a backup that is made now.
func newStamp(now time.Time) Stamp {
	return Stamp(now.Unix()<<stampRandomBits | rand.Int64N(1<<stampRandomBits))
}

// Lineage lists the latest backups that some data descends from, oldest first. It is stored with the data, so
// whatever loses the data or takes it back in time does the same to the list.
type Lineage struct {
	state.Untimed
	Stamps []Stamp `json:"stamps,omitempty"`
}

// Has reports whether the data is known to descend from a backup.
func (l *Lineage) Has(stamp Stamp) bool { return slices.Contains(l.Stamps, stamp) }

// Excludes reports whether the data is known not to descend from a backup. That is unknown of one that has no
// stamp, or is older than a full list reaches.
func (l *Lineage) Excludes(stamp Stamp) bool {
	outlived := len(l.Stamps) == stampsKept && stamp < l.Stamps[0]
	return stamp != 0 && !outlived && !l.Has(stamp)
}

// Subject stands for a community, or for a player in one, by a hash that is too short to single anybody out.
type Subject string

// subjectOf stands for one player of a community, or with no id for all of it.
func subjectOf(community string, id games.Player) Subject {
	return Subject(bank.Pseudonym(community, id)[:7])
}

// Deletion notes that something was deleted on purpose.
type Deletion struct {
	Of Subject `json:"of"`
	// At tells apart two deletions of the same subject.
	At Stamp `json:"at"`
}

// Deletions lists the latest deletions, oldest first, so that a backup can tell them from losses.
type Deletions struct {
	state.Untimed
	Latest []Deletion `json:"latest,omitempty"`
}

// deletedSince returns the subjects of the deletions that an earlier list lacks.
func deletedSince(earlier, latest []Deletion) map[Subject]bool {
	deleted := map[Subject]bool{}
	for _, deletion := range latest {
		if !slices.Contains(earlier, deletion) {
			deleted[deletion.Of] = true
		}
	}
	return deleted
}
