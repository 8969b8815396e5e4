package bot

import (
	"errors"
	"sync"
)

var (
	errPoolFull  = errors.New("the pool is full")
	errShareUsed = errors.New("the owner has used their share of the pool")
)

// pool runs slow work on a few cores. An owner has a bounded share of its queue and runs one piece at a time.
type pool struct {
	activity    *activity
	workers     chan struct{}
	most, share int

	mu     sync.Mutex
	total  int
	owners map[string]*poolOwner
}

type poolOwner struct {
	turn    sync.Mutex
	pending int
}

func newPool(activity *activity, workers, most, share int) *pool {
	return &pool{activity: activity, workers: make(chan struct{}, workers), most: most, share: share, owners: map[string]*poolOwner{}}
}

// submit calls accepted with how many pieces must finish first, then work in its turn, then finished once
// the owner is free to submit again.
func (p *pool) submit(name string, accepted func(ahead int), work, finished func()) error {
	owner, ahead, err := p.admit(name)
	if err != nil {
		return err
	}
	p.activity.start(func() {
		accepted(ahead)
		owner.turn.Lock()
		p.workers <- struct{}{}
		work()
		<-p.workers
		owner.turn.Unlock()
		p.release(name, owner)
		finished()
	})
	return nil
}

func (p *pool) admit(name string) (owner *poolOwner, ahead int, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch owner = p.owners[name]; {
	case owner != nil && owner.pending >= p.share:
		return nil, 0, errShareUsed
	case p.total >= p.most:
		return nil, 0, errPoolFull
	case owner == nil:
		owner = &poolOwner{}
		p.owners[name] = owner
	}
	owner.pending++
	p.total++
	return owner, max(0, p.total-cap(p.workers)), nil
}

func (p *pool) release(name string, owner *poolOwner) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.total--
	if owner.pending--; owner.pending == 0 {
		delete(p.owners, name)
	}
}
