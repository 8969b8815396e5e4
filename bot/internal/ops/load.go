package ops

import (
	"cmp"
	"context"
	"io"
	"slices"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"croupier/store"
)

// A load holds at most loadRoom records and scores at a time. A part counts as no less than smallestShare, which bounds
// the commits in flight, and no more than largestShare, so that the next can be read while a whole board is written.
const (
	loadRoom      = 6 * partSize
	smallestShare = loadRoom / 64
	largestShare  = loadRoom / 2
)

// destination is the part of a store that a load writes to.
type destination interface {
	Commit(context.Context, store.Change) error
	PutBoard(ctx context.Context, community string, board store.Board) error
}

// nowhere is the destination of a load that only checks the backup.
type nowhere struct{}

func (nowhere) Commit(context.Context, store.Change) error          { return nil }
func (nowhere) PutBoard(context.Context, string, store.Board) error { return nil }

// load checks a backup's records and writes them to a store, and returns how many communities there are. It works on
// several parts at once, so that they are decoded on every core, and small communities share syncs.
func (d *Data) load(ctx context.Context, r io.ReadSeeker, to destination) (int, error) {
	group, ctx := errgroup.WithContext(ctx)
	room := semaphore.NewWeighted(loadRoom)
	var community string
	var latest chan int64
	communities, err := readParts(r, func(part store.Dump) error {
		share := int64(min(max(sizeOf(part), smallestShare), largestShare))
		if err := room.Acquire(ctx, share); err != nil {
			return err
		}
		// Each part of a community is committed on top of the one before, which hands on the version that it left.
		before, after := latest, make(chan int64, 1)
		if part.Community != community {
			before = make(chan int64, 1)
			before <- 0
		}
		community, latest = part.Community, after
		group.Go(func() error {
			defer room.Release(share)
			return d.loadPart(ctx, part, to, before, after)
		})
		return nil
	})
	return communities, cmp.Or(group.Wait(), err)
}

func (d *Data) loadPart(ctx context.Context, part store.Dump, to destination, before <-chan int64, after chan<- int64) error {
	isLarge := func(board store.Board) bool { return len(board.Entries) >= partSize }
	boards := part.Boards
	part.Boards = slices.DeleteFunc(slices.Clone(boards), isLarge)
	contents, err := d.communities.Schema.Read(part)
	if err != nil {
		return err
	}
	change, err := contents.Restoration(d.cards)
	if err != nil {
		return err
	}
	select {
	case change.Version = <-before:
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := to.Commit(ctx, change); err != nil {
		return err
	}
	for _, board := range boards {
		if !isLarge(board) {
			continue
		}
		if err := to.PutBoard(ctx, part.Community, board); err != nil {
			return err
		}
	}
	after <- change.Next
	return nil
}
