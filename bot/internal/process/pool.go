package process

import (
	"errors"
	"sync"
)

var (
	errPoolFull = errors.New("the pool is full")
	// ErrShareUsed is a refusal that is the owner's own doing.
	ErrShareUsed = errors.New("the owner has used their share of the pool")
)

// Pool runs slow work on a few cores. An owner has a bounded share of its queue and runs one piece at a time.
type Pool struct {
	process      *Process
	queue, share int
	// working holds a token for each piece that is running.
	working chan struct{}

	mu     sync.Mutex
	total  int
	owners map[string]*poolOwner
}

type poolOwner struct {
	turn    chan struct{}
	pending int
}

// NewPool returns a pool that runs workers pieces at once. It holds queue in all, of which one owner may have share.
func (p *Process) NewPool(workers, queue, share int) *Pool {
	return &Pool{process: p, queue: queue, share: share, working: make(chan struct{}, workers), owners: map[string]*poolOwner{}}
}

// Piece is one piece of work, and the calls that come before and after it.
type Piece struct {
	Owner string
	// Accepted, if set, is told how many pieces must finish first.
	Accepted func(ahead int)
	Work     func() error
	// Then runs if the work succeeds, once the owner is free to submit again.
	Then func() error
	// Failed is told of an error or a panic in either.
	Failed func(error)
}

// Submit runs a piece in the background, in its turn, or says why the pool has no room for it.
func (p *Pool) Submit(piece Piece) error {
	owner, ahead, err := p.admit(piece.Owner)
	if err != nil {
		return err
	}
	p.process.Go(func() {
		if piece.Accepted != nil {
			piece.Accepted(ahead)
		}
		owner.turn <- struct{}{}
		p.working <- struct{}{}
		err := p.process.Guard(piece.Work)
		<-p.working
		<-owner.turn
		p.release(piece.Owner, owner)
		if err == nil {
			err = p.process.Guard(piece.Then)
		}
		if err != nil {
			piece.Failed(err)
		}
	})
	return nil
}

func (p *Pool) admit(name string) (owner *poolOwner, ahead int, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	owner = p.owners[name]
	switch {
	case owner != nil && owner.pending >= p.share:
		return nil, 0, ErrShareUsed
	case p.total >= p.queue:
		return nil, 0, errPoolFull
	case owner == nil:
		owner = &poolOwner{turn: make(chan struct{}, 1)}
		p.owners[name] = owner
	}
	owner.pending++
	p.total++
	return owner, max(0, p.total-cap(p.working)), nil
}

func (p *Pool) release(name string, owner *poolOwner) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.total--
	owner.pending--
	if owner.pending == 0 {
		delete(p.owners, name)
	}
}
