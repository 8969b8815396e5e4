package process

import (
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/process/peers"
)

const (
	// staleAfter is how long a stake or a move may take to arrive.
	staleAfter = 30 * time.Second
	// promptly is the age of a request that has not waited, given how roughly platforms date them.
	promptly = 3 * time.Second
)

// Outages remembers when the store last failed this process. One server of a cluster may fail alone, so the
// record is kept for each community.
type Outages struct {
	now         func() time.Time
	communities *lru.Cache[string, state.Instant]
	// leases is the last failure of an adapter's own records, without which it takes no updates.
	leases atomic.Int64
	// claims is the last failure to claim jobs, which may have been on any server.
	claims atomic.Int64
}

// NewOutages returns a record of no failures.
func NewOutages(now func() time.Time) *Outages {
	return &Outages{now: now, communities: NewCache[state.Instant]()}
}

// Note records that a transaction of a community has failed.
func (o *Outages) Note(community string) {
	now := state.At(o.now())
	if peers.Own(community) {
		o.leases.Store(int64(now))
	} else {
		o.communities.Add(community, now)
	}
}

// NoteClaim records that no jobs could be claimed.
func (o *Outages) NoteClaim() { o.claims.Store(int64(state.At(o.now()))) }

// LastPossible returns the last time that a community's commands may not have been carried out.
func (o *Outages) LastPossible(community string) state.Instant {
	own, _ := o.communities.Get(community)
	return o.latest(own, state.Instant(o.leases.Load()), state.Instant(o.claims.Load()))
}

// latest returns the last of some failures, leaving out any that were noted before the clock went back.
func (o *Outages) latest(failures ...state.Instant) (last state.Instant) {
	horizon := state.At(o.now()).Add(state.StepBack)
	for _, failure := range failures {
		if failure <= horizon {
			last = max(last, failure)
		}
	}
	return last
}

// IsStale reports whether a request's user may have given up on it: it is old, or was made while the store was failing.
func (o *Outages) IsStale(request *chat.Request) bool {
	if request.Lapsed {
		return true
	}
	if request.Sent.IsZero() {
		return false
	}
	own, _ := o.communities.Get(request.Place.Community)
	failed := o.latest(own)
	age := o.now().Sub(request.Sent)
	// A lease may fail on a server of its own without holding anything up, so it counts only if the request has waited.
	if age > promptly {
		failed = o.latest(own, state.Instant(o.leases.Load()))
	}
	return age > staleAfter || state.At(request.Sent) <= failed
}
