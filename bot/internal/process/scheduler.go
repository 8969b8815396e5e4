package process

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"croupier/bot/chat"
	"croupier/internal/retry"
	"croupier/store"
)

const (
	// jobLease is how long a job stays with a process that may have died.
	jobLease   = 10 * time.Second
	claimBatch = 1024
	// A job that finds its lane's queue full is left in the store, and comes back when its lease ends.
	laneQueue = 20_000
	// The store is polled for jobs every idlePoll, and as often as every busyPoll when some are due sooner.
	idlePoll     = 250 * time.Millisecond
	busyPoll     = 50 * time.Millisecond
	claimTimeout = 3 * time.Second
	// maxTogether is enough for the jobs of a full table's players.
	maxTogether = 8
)

// Lane runs one kind of job, so that slow sends or grading cannot hold up timeouts.
type Lane struct {
	// Name is the kind of job in the metrics, and Prefix starts the names of the lane's jobs.
	Name   string
	Prefix string
	// Platform, if set, keeps the lane to one platform's jobs.
	Platform string
	Run      func(context.Context, store.Job) error
	// RunTogether is in place of Run, for jobs that can share a commit with those of their community that are next in line.
	RunTogether func(context.Context, []store.Job) error
	Workers     int

	busy    int
	waiting []store.Job
}

func (l *Lane) takes(job store.Job) bool {
	return strings.HasPrefix(job.Name, l.Prefix) && (l.Platform == "" || l.Platform == chat.Place{Community: job.Community}.Platform())
}

// next returns the first of some jobs, which is the lane's, and any that are to be run with it.
func (l *Lane) next(jobs []store.Job) []store.Job {
	count := 1
	for l.RunTogether != nil && count < min(len(jobs), maxTogether) && jobs[count].Community == jobs[0].Community && l.takes(jobs[count]) {
		count++
	}
	return jobs[:count]
}

func (l *Lane) run(ctx context.Context, jobs []store.Job) error {
	if l.RunTogether != nil {
		return l.RunTogether(ctx, jobs)
	}
	return l.Run(ctx, jobs[0])
}

// Claim takes up to limit of the jobs that are due for the length of a lease, as store.Store does.
type Claim func(ctx context.Context, now time.Time, lease time.Duration, limit int) ([]store.Job, time.Time, error)

// Scheduler runs the jobs that fall due. A job is named for the record that it serves, and may be run at any
// time or twice: its transaction decides what is really due.
type Scheduler struct {
	process  *Process
	claimDue Claim
	lanes    []*Lane
	// claiming is held from a claim until its jobs are queued, so that Settle cannot miss them.
	claiming sync.Mutex
	running  atomic.Bool

	mu sync.Mutex
	// dueAgain holds the jobs queued or in progress, and whether each has fallen due once more since it started.
	dueAgain map[store.Job]bool
}

// NewScheduler returns a scheduler. A job goes to the first lane that fits it, and the last must fit any.
func (p *Process) NewScheduler(claim Claim, lanes []*Lane) *Scheduler {
	return &Scheduler{process: p, claimDue: claim, lanes: lanes, dueAgain: map[store.Job]bool{}}
}

// Run claims the jobs that fall due, until the context ends. It logs only the start and the end of an outage.
func (s *Scheduler) Run(ctx context.Context) {
	s.running.Store(true)
	defer s.running.Store(false)
	failing := false
	for ctx.Err() == nil {
		claimCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), claimTimeout)
		claimed, next, err := s.claim(claimCtx)
		cancel()
		if err != nil && !failing {
			s.process.Log.Error("the store is failing; play resumes when it works", "error", err)
		} else if err == nil && failing {
			s.process.Log.Info("the store is working again")
		}
		failing = err != nil

		pause := idlePoll
		if claimed > 0 {
			pause = busyPoll
		} else if !next.IsZero() {
			pause = min(max(next.Sub(s.process.Now()), busyPoll), idlePoll)
		}
		retry.Sleep(ctx, pause)
	}
}

// Settle returns once everything due by now has been done, with the time that the next job is due, or zero.
func (s *Scheduler) Settle(ctx context.Context) (next time.Time, err error) {
	for {
		started := s.process.Wait()
		claimed, next, err := s.claim(ctx)
		if err != nil {
			return next, err
		}
		// Work that began meanwhile may have made more jobs due.
		if claimed == 0 && s.process.Wait() == started {
			return next, nil
		}
	}
}

func (s *Scheduler) laneOf(job store.Job) *Lane {
	for _, l := range s.lanes {
		if l.takes(job) {
			return l
		}
	}
	panic("the last lane takes every job")
}

// Ahead returns how many jobs are waiting or running in a job's lane.
func (s *Scheduler) Ahead(job store.Job) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	l := s.laneOf(job)
	return len(l.waiting) + l.busy
}

// WouldStart reports whether a job would be started at once, so that doing it some other way would overtake no other.
func (s *Scheduler) WouldStart(job store.Job) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	l := s.laneOf(job)
	return s.running.Load() && s.process.Stopping.Err() == nil && l.busy < l.Workers
}

// Wake queues jobs, if Run is running. One that is in progress will be run once more.
func (s *Scheduler) Wake(jobs ...store.Job) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, job := range jobs {
		s.queue(job)
	}
}

func (s *Scheduler) queue(job store.Job) {
	l := s.laneOf(job)
	if _, known := s.dueAgain[job]; known {
		s.dueAgain[job] = true
		return
	}
	if !s.running.Load() || len(l.waiting) >= laneQueue {
		return
	}
	s.dueAgain[job] = false
	l.waiting = append(l.waiting, job)
	if l.busy < l.Workers {
		l.busy++
		s.process.Go(func() { s.drain(l) })
	}
}

// drain runs a lane's jobs until none is waiting. It holds the lock except while a job runs.
func (s *Scheduler) drain(l *Lane) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(l.waiting) > 0 && s.process.Stopping.Err() == nil {
		jobs := l.next(l.waiting)
		l.waiting = l.waiting[len(jobs):]
		for _, job := range jobs {
			s.dueAgain[job] = false
		}
		s.mu.Unlock()
		// A job that has begun may finish during shutdown; each of its steps has a timeout.
		s.process.RunJob(l.Name, jobs, func() error { return l.run(context.Background(), jobs) })
		s.mu.Lock()
		for _, job := range jobs {
			if s.dueAgain[job] {
				l.waiting = append(l.waiting, job)
			} else {
				delete(s.dueAgain, job)
			}
		}
	}
	l.busy--
}

// RunJob does the work of some jobs of one name, and logs any fault.
func (p *Process) RunJob(name string, jobs []store.Job, work func() error) {
	if err := p.countJobs(name, jobs, work); err != nil {
		p.Complain(slog.LevelError, "job failed", err, "community", jobs[0].Community, "job", jobs[0].Name)
	}
}

func (p *Process) countJobs(name string, jobs []store.Job, work func() error) error {
	err := p.Guard(work)
	p.jobs.WithLabelValues(name, resultLabel(err)).Add(float64(len(jobs)))
	return err
}

// claim queues the due jobs. Without Run it does them itself, in order, which makes scripts repeatable.
func (s *Scheduler) claim(ctx context.Context) (claimed int, next time.Time, err error) {
	s.claiming.Lock()
	defer s.claiming.Unlock()
	jobs, next, err := s.claimDue(ctx, s.process.Now(), jobLease, claimBatch)
	if s.running.Load() {
		s.Wake(jobs...)
		return len(jobs), next, err
	}
	for rest := jobs; len(rest) > 0; {
		l := s.laneOf(rest[0])
		together := l.next(rest)
		if err := s.process.countJobs(l.Name, together, func() error { return l.run(ctx, together) }); err != nil {
			return 0, next, err
		}
		rest = rest[len(together):]
	}
	return len(jobs), next, err
}
