package ops

import (
	"slices"
	"time"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

// DeletionsKey is the key of the Deletions, which are kept in a community of their own.
const DeletionsKey = "deletions"

const deletionsKept = 2000

// Subject stands for a community, or for a player in one, by a hash that is too short to single anybody out.
type Subject string

// CommunitySubject stands for a whole community.
func CommunitySubject(community string) Subject { return PlayerSubject(community, "") }

// PlayerSubject stands for one player of a community.
func PlayerSubject(community string, id games.Player) Subject {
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

// NewDeletion returns the note of a deletion that is made now.
func NewDeletion(of Subject, now time.Time) Deletion { return Deletion{Of: of, At: NewStamp(now)} }

// DeletionsOf returns the list that this community stands for.
func DeletionsOf(tx *state.Tx) *Deletions { return state.Open[Deletions](tx, DeletionsKey) }

// Add notes some deletions, and forgets the oldest to make room.
func (d *Deletions) Add(deletions ...Deletion) {
	d.Latest = append(d.Latest, deletions...)
	d.Latest = d.Latest[max(0, len(d.Latest)-deletionsKept):]
}

// DeletedSince returns the subjects of the deletions that an earlier list lacks.
func DeletedSince(earlier, latest []Deletion) map[Subject]bool {
	deleted := map[Subject]bool{}
	for _, deletion := range latest {
		if !slices.Contains(earlier, deletion) {
			deleted[deletion.Of] = true
		}
	}
	return deleted
}
