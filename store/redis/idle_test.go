package redis_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"croupier/internal/testkit/redistest"
	"croupier/store"
	"croupier/store/redis"
)

// pollEvery is how often an idle bot claims.
const pollEvery = 250 * time.Millisecond

// topology is a way to run Redis, with the servers that take writes.
type topology struct {
	url     string
	masters []*redistest.Server
}

func onEachTopology(t *testing.T, test func(*testing.T, topology)) {
	t.Parallel()
	t.Run("single", func(t *testing.T) {
		t.Parallel()
		server := redistest.Start(t)
		test(t, topology{server.URL(), []*redistest.Server{server}})
	})
	t.Run("sentinel", func(t *testing.T) {
		t.Parallel()
		set := redistest.StartSentinelSet(t)
		test(t, topology{set.URL(), []*redistest.Server{set.Master}})
	})
	t.Run("cluster", func(t *testing.T) {
		t.Parallel()
		cluster := redistest.StartCluster(t)
		test(t, topology{cluster.URL(), cluster.Nodes})
	})
}

func (top topology) commands() (count int) {
	for _, master := range top.masters {
		count += master.Commands()
	}
	return count
}

func claim(t *testing.T, s *redis.Store, now time.Time) []store.Job {
	t.Helper()
	jobs, _, err := s.Claim(t.Context(), now, time.Minute, 1000)
	must(t, err)
	return jobs
}

func setTimer(t *testing.T, s *redis.Store, community string, at time.Time) {
	t.Helper()
	must(t, s.Commit(t.Context(), store.Change{Community: community, Timers: []store.Timer{{Name: "t", At: at}}}))
}

func TestIdleClaimsCostFewCommands(t *testing.T) {
	onEachTopology(t, func(t *testing.T, top topology) {
		s := open(t, top.url)
		for n := range 1000 {
			setTimer(t, s, fmt.Sprint("c", n), noon.Add(time.Hour))
		}
		claim(t, s, noon)
		const seconds = 60
		before := top.commands()
		for now := noon; now.Before(noon.Add(seconds * time.Second)); now = now.Add(pollEvery) {
			claim(t, s, now)
		}
		// The rest of the bot's 30 is left for its leases and health checks.
		if rate := float64(top.commands()-before) / seconds; rate > 10 {
			t.Errorf("%.1f commands a second", rate)
		}
		if jobs := claim(t, s, noon.Add(time.Hour)); len(jobs) < 500 {
			t.Errorf("%d jobs were taken when 1000 fell due", len(jobs))
		}
	})
}

func TestTheNextClaimTakesTheTimerOfADeadProcess(t *testing.T) {
	onEachTopology(t, func(t *testing.T, top topology) {
		survivor := open(t, top.url)
		claim(t, survivor, noon)
		for n := range 20 {
			other := open(t, top.url)
			setTimer(t, other, fmt.Sprint("c", n), noon)
			must(t, other.Close())
			awaitClusterBus(t, top, n+1)
			if jobs := claim(t, survivor, noon); len(jobs) != 1 {
				t.Fatalf("timer %d: took %v", n, jobs)
			}
		}
	})
}

// awaitClusterBus waits until every node has heard what the others published.
func awaitClusterBus(t *testing.T, top topology, round int) {
	if len(top.masters) == 1 {
		return
	}
	for _, listener := range top.masters {
		channel := fmt.Sprint("round ", round, listener.Port)
		heard := listener.Client().Subscribe(t.Context(), channel)
		_, err := heard.Receive(t.Context())
		must(t, err)
		for _, speaker := range top.masters {
			must(t, speaker.Client().Publish(t.Context(), channel, "").Err())
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			_, err := heard.ReceiveMessage(ctx)
			cancel()
			must(t, err)
		}
		must(t, heard.Close())
	}
}

func TestALeaseTakenByADeadProcessComesBack(t *testing.T) {
	t.Parallel()
	url := redistest.Start(t).URL()
	survivor, other := open(t, url), open(t, url)
	setTimer(t, other, "c", noon)
	claim(t, survivor, noon.Add(-time.Second))
	claim(t, other, noon)
	if jobs := claim(t, survivor, noon); len(jobs) != 0 {
		t.Errorf("took %v during its lease", jobs)
	}
	if jobs := claim(t, survivor, noon.Add(time.Minute)); len(jobs) != 1 {
		t.Errorf("took %v after its lease", jobs)
	}
}

func TestTimersArePromptWithoutNews(t *testing.T) {
	t.Parallel()
	for _, loss := range []string{"client kill type pubsub", "acl setuser default resetchannels", "acl setuser default -publish"} {
		t.Run(loss, func(t *testing.T) {
			server := redistest.Start(t)
			survivor, other := open(t, server.URL()), open(t, server.URL())
			claim(t, survivor, noon)
			for n := range 3 {
				server.Do(loss)
				now := noon.Add(time.Duration(n) * 4 * time.Second)
				setTimer(t, other, fmt.Sprint("c", n), now)
				if jobs := claim(t, survivor, now); len(jobs) != 1 {
					t.Errorf("timer %d: took %v", n, jobs)
				}
			}
		})
	}
}

func TestTimersArePromptWhenTheSubscriptionDiesQuietly(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	var deaf atomic.Bool
	survivor := open(t, "redis://"+redistest.DeafProxy(t, server.Addr(), &deaf))
	claim(t, survivor, noon)
	deaf.Store(true)
	setTimer(t, open(t, server.URL()), "c", noon)
	if jobs := claim(t, survivor, noon); len(jobs) != 1 {
		t.Errorf("took %v", jobs)
	}
}

func TestATimerThatNobodyAnnouncedIsFoundInTheEnd(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s := open(t, server.URL())
	claim(t, s, noon)
	server.Do("zadd croupier:{200}:due 1 c")
	found := 0
	for range 256 {
		found += len(claim(t, s, noon))
	}
	if found != 1 {
		t.Errorf("found %d jobs", found)
	}
}
