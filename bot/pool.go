package bot

import (
	"errors"
	"runtime"
	"sync"

	"croupier/bot/internal/command"
)

var (
	errPoolFull  = errors.New("the pool is full")
	errShareUsed = errors.New("the owner has used their share of the pool")
)

// pool runs slow work on a few cores. An owner has a bounded share of its queue and runs one piece at a time.
type pool struct {
	poolSize
	activity *activity
	// working holds a token for each piece that is running.
	working chan struct{}

	mu     sync.Mutex
	total  int
	owners map[string]*poolOwner
}

// poolSize is how many pieces run at once, how many may be in the pool, and how many of those one owner may have.
type poolSize struct{ workers, queue, share int }

type poolOwner struct {
	turn    sync.Mutex
	pending int
}

func newPools(activity *activity) map[command.Effort]*pool {
	cores := runtime.GOMAXPROCS(0)
	simulating := max(1, cores/2)
	return map[command.Effort]*pool{
		command.Brief:    newPool(activity, poolSize{workers: max(2, cores), queue: 256, share: 8}),
		command.Moderate: newPool(activity, poolSize{workers: max(2, cores), queue: 256, share: 8}),
		command.Long:     newPool(activity, poolSize{workers: simulating, queue: 12 * simulating, share: 1}),
	}
}

func newPool(activity *activity, size poolSize) *pool {
	return &pool{poolSize: size, activity: activity, working: make(chan struct{}, size.workers), owners: map[string]*poolOwner{}}
}

// piece is one piece of work, and the calls that come before and after it.
type piece struct {
	owner string
	// accepted, if set, is told how many pieces must finish first.
	accepted func(ahead int)
	work     func()
	// finished is called once the owner is free to submit again.
	finished func()
}

// submit runs a piece in the background, in its turn, or says why the pool has no room for it.
func (p *pool) submit(piece piece) error {
	owner, ahead, err := p.admit(piece.owner)
	if err != nil {
		return err
	}
	p.activity.start(func() {
		if piece.accepted != nil {
			piece.accepted(ahead)
		}
		owner.turn.Lock()
		p.working <- struct{}{}
		piece.work()
		<-p.working
		owner.turn.Unlock()
		p.release(piece.owner, owner)
		piece.finished()
	})
	return nil
}

func (p *pool) admit(name string) (owner *poolOwner, ahead int, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	owner = p.owners[name]
	switch {
	case owner != nil && owner.pending >= p.share:
		return nil, 0, errShareUsed
	case p.total >= p.queue:
		return nil, 0, errPoolFull
	case owner == nil:
		owner = &poolOwner{}
		p.owners[name] = owner
	}
	owner.pending++
	p.total++
	return owner, max(0, p.total-p.workers), nil
}

func (p *pool) release(name string, owner *poolOwner) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.total--
	owner.pending--
	if owner.pending == 0 {
		delete(p.owners, name)
	}
}
