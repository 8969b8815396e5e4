// Package store is the contract between the bot and its storage. It knows no game.
//
// Data is grouped by community. A community has a version, named records, ranked boards, jobs that fall due
// and the ids of its latest actions. Its name has no spaces. One Commit changes any of them, all together or not at all.
package store

import (
	"context"
	"errors"
	"hash/fnv"
	"strings"
	"time"
)

// RecentActions is how many action ids a community remembers.
const RecentActions = 256

var (
	// ErrConflict means that the community changed after it was loaded, or is moving. Load it and try again.
	ErrConflict = errors.New("store: conflict")
	// ErrRefused means that the store is up but will not write, as when it is full or read-only. Nothing was changed.
	ErrRefused = errors.New("store: the write was refused")
	// ErrDuplicate means that the action has been committed already.
	ErrDuplicate = errors.New("store: action already committed")
)

// Store keeps communities. It is safe for concurrent use.
type Store interface {
	// Load reads records. A community that does not exist has version 0.
	Load(ctx context.Context, community string, keys []string) (Snapshot, error)
	// Commit applies a change if the community still has the version that was loaded. Committing the same
	// change again straight away, as after a lost reply, succeeds and changes nothing.
	Commit(ctx context.Context, change Change) error
	// Claim takes up to limit jobs due by now and puts each off until now plus the lease, so that it comes
	// back unless a commit moves or removes it. When it takes none, next is when the first is due, or zero.
	Claim(ctx context.Context, now time.Time, lease time.Duration, limit int) (jobs []Job, next time.Time, err error)
	// Rank reads the top of a board and one member's place on it.
	Rank(ctx context.Context, community, board string, top int, member string) (Ranking, error)
	// Points reads a member's points on each of some boards, and leaves out the boards that they are not on.
	Points(ctx context.Context, community, member string, boards []string) (map[string]int64, error)
	// Keys lists a community's records that start with any of some prefixes, in no order. It may cost as much as the
	// community is large.
	Keys(ctx context.Context, community string, prefixes ...string) ([]string, error)
	// Walk visits every community with all its records and boards, each as it stood at one instant.
	Walk(ctx context.Context, visit func(Dump) error) error
	// PutBoard replaces a board that is too large for a Commit, in a community that exists. It keeps the version and
	// need not be atomic, so nothing else may be using the community. Of two entries for one member, the later stands.
	PutBoard(ctx context.Context, community string, board Board) error
	// Drop removes some communities, in no order, but not their jobs.
	Drop(ctx context.Context, communities ...string) error
	// Close releases the file or the connections.
	Close() error
}

// ActionID identifies the update that caused a commit. Zero is no id.
type ActionID uint64

// HashAction turns a platform's id for an update into an ActionID.
func HashAction(id string) ActionID {
	if id == "" {
		return 0
	}
	hash := fnv.New64a()
	hash.Write([]byte(id))
	return ActionID(max(hash.Sum64(), 1))
}

// Snapshot is the result of a Load.
type Snapshot struct {
	Version int64
	// Values matches the keys asked for, with nil for a missing record.
	Values [][]byte
}

// Change is one atomic write.
type Change struct {
	Community string
	// Version is the version that was loaded, and Next the one to set: a random number other than 0. Versions
	// do not count up, because a failover or a restore could then bring an old number back with other data.
	Version, Next int64
	Action        ActionID
	Records       []Record
	// DropBoards are removed before Scores are applied.
	DropBoards []string
	Scores     []Score
	Timers     []Timer
	// Announcer, if set, names the process that makes the change. A Broadcaster then tells the others of it.
	Announcer string
}

// Creates reports whether the change leaves anything in a community that does not exist yet.
// One that only clears timers does not bring it into being.
func (c Change) Creates() bool { return len(c.Records) > 0 || len(c.Scores) > 0 }

// Probe returns a change that needs room and leaves nothing behind. Its timer is set and removed, so no claim sees it.
func Probe(community string) Change {
	return Change{Community: community, Next: 1, Timers: []Timer{{Name: "probe", At: time.UnixMilli(1)}, {Name: "probe"}}}
}

// Broadcaster is a Store that several processes share, and that tells each of the others' changes.
type Broadcaster interface {
	// Listen calls changed for each change that has an Announcer, until the context ends. It calls missed whenever
	// some may have gone unheard.
	Listen(ctx context.Context, changed func(announcer, community string), missed func())
}

// Partitioned is a Store whose communities are spread over parts, any of which may be lost without the others.
type Partitioned interface {
	// OnePerPartition returns a community's name for each part, the same every time. They all start with the prefix.
	OnePerPartition(prefix string) []string
}

// Record is a value to save, or with an empty Value to delete. Keys must not start with "#".
type Record struct {
	Key   string `json:"key"`
	Value []byte `json:"value"`
}

// ScoreOp is a way to change a score.
type ScoreOp string

// The ways to change a score.
const (
	Set    ScoreOp = "set"
	Add    ScoreOp = "add"
	Remove ScoreOp = "remove"
)

// Score changes a member's points on a board. Points must stay within ±2^53.
type Score struct {
	Board string
	Op    ScoreOp
	Entry
}

// Entry is a member's points on a board.
type Entry struct {
	Member string `json:"member"`
	Points int64  `json:"points"`
}

// Timer sets when a job is due, to the millisecond, or with a zero At removes it.
type Timer struct {
	Name string
	At   time.Time
}

// Job is a timer that has fallen due.
type Job struct{ Community, Name string }

// Key returns a job as the stores' queues hold it.
func (j Job) Key() string { return j.Community + " " + j.Name }

// ParseJob reads a job's Key.
func ParseJob(key string) Job {
	community, name, _ := strings.Cut(key, " ")
	return Job{Community: community, Name: name}
}

// Ranking is the result of a Rank. Members with equal points come in descending order of name.
type Ranking struct {
	Top []Entry
	// Place is 1 plus the number of members with more points, or 0 if the member is not on the board.
	Place  int
	Points int64
}

// Dump is a whole community, with its records and boards sorted by name.
type Dump struct {
	Community string   `json:"community"`
	Records   []Record `json:"records"`
	Boards    []Board  `json:"boards,omitempty"`
}

// Board is a whole board, best first.
type Board struct {
	Name    string  `json:"name"`
	Entries []Entry `json:"entries"`
}
