package bot

import (
	"strings"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
)

const (
	// staleAfter is how long a stake or a move may take to arrive.
	staleAfter = 30 * time.Second
	// promptly is the age of a request that has not waited, given how roughly platforms date them.
	promptly = 3 * time.Second
)

// troubles remembers when the store last failed this process. One server of a cluster may fail alone, so the
// record is kept for each community.
type troubles struct {
	now         func() time.Time
	communities *lru.Cache[string, state.Instant]
	// leases is the last failure of an adapter's own records, without which it takes no updates.
	leases atomic.Int64
	// claims is the last failure to claim jobs, which may have been on any server.
	claims atomic.Int64
}

func newTroubles(now func() time.Time) *troubles {
	return &troubles{now: now, communities: newCache[state.Instant]()}
}

func (t *troubles) noteFailure(community string) {
	now := state.At(t.now())
	if strings.HasPrefix(community, processPrefix) {
		t.leases.Store(int64(now))
	} else {
		t.communities.Add(community, now)
	}
}

func (t *troubles) noteFailedClaim() { t.claims.Store(int64(state.At(t.now()))) }

// lastPossible returns the last time that a community's commands may not have been carried out.
func (t *troubles) lastPossible(community string) state.Instant {
	own, _ := t.communities.Get(community)
	return t.latest(own, state.Instant(t.leases.Load()), state.Instant(t.claims.Load()))
}

// latest returns the last of some failures, leaving out any that were noted before the clock went back.
func (t *troubles) latest(failures ...state.Instant) (last state.Instant) {
	horizon := state.At(t.now()).Add(state.StepBack)
	for _, failure := range failures {
		if failure <= horizon {
			last = max(last, failure)
		}
	}
	return last
}

// isStale reports whether a request's user may have given up on it: it is old, or was made while the store was failing.
func (t *troubles) isStale(request *chat.Request) bool {
	if request.Lapsed {
		return true
	}
	if request.Sent.IsZero() {
		return false
	}
	own, _ := t.communities.Get(request.Place.Community)
	failed := t.latest(own)
	age := t.now().Sub(request.Sent)
	// A lease may fail on a server of its own without holding anything up, so it counts only if the request has waited.
	if age > promptly {
		failed = t.latest(own, state.Instant(t.leases.Load()))
	}
	return age > staleAfter || state.At(request.Sent) <= failed
}
