package bolt

import (
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"croupier/store"
)

// A ladder is the points of all a board's members, in ascending order. A place on it is found by bisection, which
// bbolt's trees cannot do, since they keep no counts.
type ladder []int64

// ahead returns how many have more than some points.
func (l ladder) ahead(points int64) int {
	first, _ := slices.BinarySearch(l, points+1)
	return len(l) - first
}

// move is what one score did to a member's points.
type move struct {
	board       string
	from, to    int64
	wasOn, isOn bool
}

func (l ladder) after(m move) ladder {
	if m.wasOn {
		at, _ := slices.BinarySearch(l, m.from)
		l = slices.Delete(l, at, at+1)
	}
	if m.isOn {
		at, _ := slices.BinarySearch(l, m.to)
		l = slices.Insert(l, at, m.to)
	}
	return l
}

// ladders holds those of the large boards that have lately been read. They are only in memory, and each is used only
// with the version of its community that it was made from or has followed, so none can be out of step with the file.
type ladders struct {
	mu          sync.Mutex
	communities *simplelru.LRU[string, *communityLadders]
}

type communityLadders struct {
	version int64
	boards  map[string]ladder
}

// boardAt is a board as it stands at one version of its community.
type boardAt struct {
	community string
	version   int64
	board     string
}

func newLadders() *ladders {
	const communitiesKept = 128
	communities, _ := simplelru.NewLRU[string, *communityLadders](communitiesKept, nil) // It fails only on a size below 1.
	return &ladders{communities: communities}
}

// ahead returns how many have more than some points, if the board has a ladder.
func (l *ladders) ahead(at boardAt, points int64) (count int, known bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	kept, found := l.communities.Get(at.community)
	if !found || kept.version != at.version {
		return 0, false
	}
	board, known := kept.boards[at.board]
	return board.ahead(points), known
}

func (l *ladders) keep(at boardAt, board ladder) {
	l.mu.Lock()
	defer l.mu.Unlock()
	kept, found := l.communities.Get(at.community)
	if !found || kept.version != at.version {
		kept = &communityLadders{version: at.version, boards: map[string]ladder{}}
		l.communities.Add(at.community, kept)
	}
	kept.boards[at.board] = board
}

// follow takes a community's ladders on to the version that a change has just committed.
func (l *ladders) follow(change store.Change, moves []move) {
	l.mu.Lock()
	defer l.mu.Unlock()
	kept, found := l.communities.Peek(change.Community)
	if !found {
		return
	}
	if kept.version != change.Version {
		l.communities.Remove(change.Community)
		return
	}
	kept.version = change.Next
	for _, board := range change.DropBoards {
		delete(kept.boards, board)
	}
	for _, moved := range moves {
		if board, known := kept.boards[moved.board]; known {
			kept.boards[moved.board] = board.after(moved)
		}
	}
}

func (l *ladders) forget(communities ...string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, community := range communities {
		l.communities.Remove(community)
	}
}
