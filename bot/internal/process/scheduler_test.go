package process_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"croupier/bot/internal/process"
	"croupier/store"
)

// once is a store in which some jobs are due at the first claim, and none after.
func once(jobs ...store.Job) process.Claim {
	return func(context.Context, time.Time, time.Duration, int) (due []store.Job, _ time.Time, _ error) {
		due, jobs = jobs, nil
		return due, time.Time{}, nil
	}
}

func TestSettleGivesEachJobToTheFirstLaneThatFits(t *testing.T) {
	var ran []string
	lane := func(name, prefix, platform string) *process.Lane {
		return &process.Lane{Prefix: prefix, Platform: platform, Run: func(context.Context, store.Job) error {
			ran = append(ran, name)
			return nil
		}}
	}
	due := once(store.Job{Community: "b:1", Name: "post/1"}, store.Job{Community: "a:1", Name: "table/1"}, store.Job{Community: "a:1", Name: "post/1"})
	s := newProcess().NewScheduler(due, []*process.Lane{lane("a's posts", "post/", "a"), lane("posts", "post/", ""), lane("rest", "", "")})
	if _, err := s.Settle(t.Context()); err != nil || !slices.Equal(ran, []string{"posts", "rest", "a's posts"}) {
		t.Errorf("ran %q: %v", ran, err)
	}
}

func TestABusyLaneHoldsUpNoOtherAndRerunsAJobThatWasWoken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first, second, timer := store.Job{Name: "slow/1"}, store.Job{Name: "slow/2"}, store.Job{Name: "timer"}
		release, timedOut := make(chan struct{}), false
		var ran []store.Job
		slow := func(_ context.Context, job store.Job) error {
			<-release
			ran = append(ran, job)
			return nil
		}
		quick := func(context.Context, store.Job) error {
			timedOut = true
			return nil
		}
		p := newProcess()
		s := p.NewScheduler(once(first, second, timer), []*process.Lane{{Prefix: "slow/", Run: slow, Workers: 1}, {Run: quick, Workers: 1}})
		go s.Run(t.Context())
		synctest.Wait()
		if ahead := s.Ahead(first); ahead != 2 || !timedOut {
			t.Errorf("%d slow jobs are ahead, and the timer ran: %t", ahead, timedOut)
		}
		s.Wake(first)
		s.Wake(first)
		s.Wake(second)
		close(release)
		p.Wait()
		if !slices.Equal(ran, []store.Job{first, second, first}) {
			t.Errorf("ran %v", ran)
		}
	})
}
