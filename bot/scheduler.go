package bot

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/store"
)

const (
	// jobLease is how long a job stays with a process that may have died.
	jobLease   = 10 * time.Second
	claimBatch = 1024
	// A job that finds its lane's queue full is left in the store, and comes back when its lease ends.
	laneQueue = 20_000
	// These bound the workers of a platform's lane, of a lane for a game's own records, and of the timers' lane.
	sendWorkers  = 256
	gameWorkers  = 8
	timerWorkers = 32
	// crowdedAfter is the wait for a post past which a platform takes no new rounds.
	crowdedAfter = time.Minute
)

// lane runs one kind of job, so that slow sends or grading cannot hold up timeouts.
type lane struct {
	// name is the kind of job in the metrics, and prefix starts the names of the lane's jobs.
	name   string
	prefix string
	// platform, if set, keeps the lane to one platform's jobs.
	platform string
	run      func(context.Context, store.Job) error
	// spare is how many more workers may start.
	spare   int
	waiting []store.Job
}

// scheduler runs the jobs that fall due. A job is named for the record that it serves, and may be run at any
// time or twice: its transaction decides what is really due.
type scheduler struct {
	bot   *Bot
	lanes []*lane
	// claiming is held from a claim until its jobs are queued, so that Settle cannot miss them.
	claiming sync.Mutex

	mu      sync.Mutex
	running bool
	// dueAgain holds the jobs queued or in progress, and whether each has fallen due once more since it started.
	dueAgain map[store.Job]bool
}

func newScheduler(b *Bot) *scheduler {
	s := &scheduler{bot: b, dueAgain: map[store.Job]bool{}}
	// The lane with no platform takes the posts that this process has no sender for, and reports them as faults.
	for _, platform := range append(slices.Collect(maps.Keys(b.gates)), "") {
		s.lanes = append(s.lanes, &lane{name: "send", prefix: outbox.Prefix, platform: platform, run: b.send, spare: sendWorkers})
	}
	for _, kind := range b.modules.Kinds {
		if kind.Serve != nil {
			serve := func(ctx context.Context, job store.Job) error { return kind.Serve(ctx, b.runner, job) }
			s.lanes = append(s.lanes, &lane{name: kind.Job, prefix: kind.Prefix, run: serve, spare: gameWorkers})
		}
	}
	s.lanes = append(s.lanes, &lane{name: "timer", run: b.serveTimer, spare: timerWorkers})
	return s
}

func (s *scheduler) laneOf(job store.Job) *lane {
	platform := chat.Place{Community: job.Community}.Platform()
	for _, l := range s.lanes {
		if strings.HasPrefix(job.Name, l.prefix) && (l.platform == "" || l.platform == platform) {
			return l
		}
	}
	panic("the last lane takes every job")
}

// crowded reports whether so many of a platform's chats wait to post that one more could not be shown in time.
func (s *scheduler) crowded(place chat.Place) bool {
	gate := s.bot.gates[place.Platform()]
	if gate == nil {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	l := s.laneOf(store.Job{Community: place.Community, Name: outbox.Prefix})
	busy := sendWorkers - l.spare
	ahead := len(l.waiting) + busy
	return time.Duration(ahead)*gate.interval() > crowdedAfter
}

// wake queues a job, if Run is running. One that is in progress will be run once more.
func (s *scheduler) wake(job store.Job) {
	s.mu.Lock()
	defer s.mu.Unlock()
	l := s.laneOf(job)
	if _, known := s.dueAgain[job]; known {
		s.dueAgain[job] = true
		return
	}
	if !s.running || len(l.waiting) >= laneQueue {
		return
	}
	s.dueAgain[job] = false
	l.waiting = append(l.waiting, job)
	if l.spare > 0 {
		l.spare--
		s.bot.activity.start(func() { s.drain(l) })
	}
}

// drain runs a lane's jobs until none is waiting. It holds the lock except while a job runs.
func (s *scheduler) drain(l *lane) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(l.waiting) > 0 && s.bot.stopping.Err() == nil {
		job := l.waiting[0]
		l.waiting = l.waiting[1:]
		s.dueAgain[job] = false
		s.mu.Unlock()
		// A job that has begun may finish during shutdown; each of its steps has a timeout.
		if err := s.run(context.Background(), job); err != nil {
			s.bot.complaints.log(slog.LevelError, "job failed", err, slog.String("community", job.Community), slog.String("job", job.Name))
		}
		s.mu.Lock()
		if s.dueAgain[job] {
			l.waiting = append(l.waiting, job)
		} else {
			delete(s.dueAgain, job)
		}
	}
	l.spare++
}

func (s *scheduler) run(ctx context.Context, job store.Job) error {
	l := s.laneOf(job)
	err := s.bot.guard(func() error { return l.run(ctx, job) })
	s.bot.metrics.job(l.name, err)
	return err
}

func (s *scheduler) setRunning(running bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.running = running
}

// claim queues the due jobs. Without Run it does them itself, in order, which makes scripts repeatable.
func (s *scheduler) claim(ctx context.Context) (claimed int, next time.Time, err error) {
	s.claiming.Lock()
	defer s.claiming.Unlock()
	s.bot.watchClock()
	jobs, next, err := s.bot.options.Store.Claim(ctx, s.bot.options.Now(), jobLease, claimBatch)
	if err != nil {
		s.bot.troubles.noteFailedClaim()
	}
	s.mu.Lock()
	running := s.running
	s.mu.Unlock()
	for _, job := range jobs {
		if running {
			s.wake(job)
		} else if err := s.run(ctx, job); err != nil {
			return 0, next, err
		}
	}
	return len(jobs), next, err
}
