package ops

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"croupier/store"
)

// A loader holds at most loadRoom records and scores at a time. A part counts as no less than smallestShare, which bounds
// the commits in flight, and no more than largestShare, so that the next can be read while a whole board is written.
const (
	loadRoom      = 6 * partSize
	smallestShare = loadRoom / 64
	largestShare  = loadRoom / 2
)

// loader reads a backup twice: to check all of it, and then to write it. It works on several parts at once, so that they
// are decoded on every core, and small communities share syncs.
type loader struct {
	*Data
	file io.ReadSeeker

	// mu guards altered while the backup is checked.
	mu sync.Mutex
	// altered holds each kind of record of which some get a timer or new secrets. The others need not be decoded again.
	altered map[string]bool
}

func (d *Data) newLoader(file io.ReadSeeker) *loader {
	return &loader{Data: d, file: file, altered: map[string]bool{}}
}

// kindOf returns what the keys of like records start with.
func kindOf(key string) string {
	kind, _, _ := strings.Cut(key, "/")
	return kind
}

// check does not use the store.
func (l *loader) check() error {
	_, err := l.eachPart(context.Background(), func(part store.Dump) task {
		return func(context.Context) error { return l.checkPart(part) }
	})
	return err
}

func (l *loader) checkPart(part store.Dump) error {
	part.Boards = nil
	change, err := l.restoration(part)
	if err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for at, record := range change.Records {
		if !bytes.Equal(record.Value, part.Records[at].Value) {
			l.altered[kindOf(record.Key)] = true
		}
	}
	for _, timer := range change.Timers {
		l.altered[kindOf(timer.Name)] = true
	}
	return nil
}

func (l *loader) restoration(part store.Dump) (store.Change, error) {
	contents, err := l.communities.Schema.Read(part)
	if err != nil {
		return store.Change{}, err
	}
	return contents.Restoration(l.cards)
}

// write follows check, and returns how many communities there are.
func (l *loader) write(ctx context.Context) (int, error) {
	var community string
	var latest chan int64
	return l.eachPart(ctx, func(part store.Dump) task {
		// Each part of a community is committed on top of the one before, which hands on the version that it left.
		before, after := latest, make(chan int64, 1)
		if part.Community != community {
			before = make(chan int64, 1)
			before <- 0
		}
		community, latest = part.Community, after
		return func(ctx context.Context) error { return l.writePart(ctx, part, before, after) }
	})
}

func (l *loader) writePart(ctx context.Context, part store.Dump, before <-chan int64, after chan<- int64) error {
	altered, asTheyAre := partition(part.Records, func(record store.Record) bool { return l.altered[kindOf(record.Key)] })
	small, large := partition(part.Boards, func(board store.Board) bool { return len(board.Entries) < partSize })
	change, err := l.restoration(store.Dump{Community: part.Community, Records: altered, Boards: small})
	if err != nil {
		return err
	}
	change.Records = append(change.Records, asTheyAre...)
	select {
	case change.Version = <-before:
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := l.communities.Store.Commit(ctx, change); err != nil {
		return err
	}
	for _, board := range large {
		if err := l.communities.Store.PutBoard(ctx, part.Community, board); err != nil {
			return err
		}
	}
	after <- change.Next
	return nil
}

func partition[T any](all []T, passes func(T) bool) (passed, others []T) {
	for _, item := range all {
		if passes(item) {
			passed = append(passed, item)
		} else {
			others = append(others, item)
		}
	}
	return passed, others
}

// task is the work on one part.
type task func(context.Context) error

// eachPart asks for the parts' tasks in order, runs them side by side, and returns how many communities there are.
func (l *loader) eachPart(ctx context.Context, taskFor func(store.Dump) task) (int, error) {
	group, ctx := errgroup.WithContext(ctx)
	room := semaphore.NewWeighted(loadRoom)
	communities, err := readParts(l.file, func(part store.Dump) error {
		share := int64(min(max(sizeOf(part), smallestShare), largestShare))
		if err := room.Acquire(ctx, share); err != nil {
			return err
		}
		run := taskFor(part)
		group.Go(func() error {
			defer room.Release(share)
			return run(ctx)
		})
		return nil
	})
	return communities, cmp.Or(group.Wait(), err)
}
