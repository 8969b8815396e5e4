package discord

import (
	"context"
	"fmt"
	"sync"
	"time"

	"croupier/adapters/internal/platform"
	"croupier/bot/chat"
	"croupier/internal/retry"
)

const (
	guildsPerPage    = 200
	rollCallInterval = 24 * time.Hour
)

// roster queues what the bot must hear of joining and leaving servers. Only a server's latest state is kept,
// and states are reported one at a time, so a removal can never overtake the return that followed it.
type roster struct {
	mu      sync.Mutex
	pending map[string]chat.Request
	// news lists the communities that were joined or left. They go before the thousands in a rollCall.
	news, rollCall []string
	added          chan struct{}
}

func newRoster() *roster {
	return &roster{pending: map[string]chat.Request{}, added: make(chan struct{}, 1)}
}

func (r *roster) add(event chat.Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	// Joined says all that Returned does, and has a greeting too.
	waiting, ok := r.pending[event.Place.Community]
	if ok && waiting.Event == chat.Joined && event.Event == chat.Returned {
		return
	}
	r.enqueue(event, event.Event != chat.Returned)
}

// putBack queues a failed event behind all others, unless a later one has replaced it.
func (r *roster) putBack(event chat.Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, replaced := r.pending[event.Place.Community]; !replaced {
		r.enqueue(event, false)
	}
}

func (r *roster) enqueue(event chat.Request, isNews bool) {
	community := event.Place.Community
	_, listed := r.pending[community]
	if isNews {
		r.news = append(r.news, community)
	} else if !listed {
		r.rollCall = append(r.rollCall, community)
	}
	r.pending[community] = event
	select {
	case r.added <- struct{}{}:
	default:
	}
}

// take returns the next event of the first queue that has one. It skips the communities that were listed twice, and
// have been reported already.
func (r *roster) take(queues ...*[]string) (chat.Request, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, queue := range queues {
		for len(*queue) > 0 {
			community := (*queue)[0]
			*queue = (*queue)[1:]
			if event, ok := r.pending[community]; ok {
				delete(r.pending, community)
				return event, true
			}
		}
	}
	return chat.Request{}, false
}

// reportRoster hands the roster's events to the bot until the context ends. It repeats those that fail,
// because a return that went unheard would have a community's data deleted.
func (a *Adapter) reportRoster(ctx context.Context, handler chat.Handler) {
	backoff := retry.Backoff{Most: 30 * time.Second}
	for ctx.Err() == nil {
		event, found := a.roster.take(&a.roster.news, &a.roster.rollCall)
		switch {
		case !found:
			select {
			case <-a.roster.added:
			case <-ctx.Done():
			}
		case platform.Report(ctx, handler, event):
			backoff.Reset()
		default:
			a.roster.putBack(event)
			a.timers.sleep(ctx, backoff.Next())
		}
	}
	// The next login repeats the roll call, but Discord never repeats a removal.
	for {
		event, found := a.roster.take(&a.roster.news)
		if !found || !platform.Report(ctx, handler, event) {
			return
		}
	}
}

// callRollDaily stands in for the gateway's list of servers when interactions come over HTTP. A server that
// is missing from it is not reported, since Discord has not said that the bot was removed.
func (a *Adapter) callRollDaily(ctx context.Context) error {
	for {
		// An attempt that fails goes on from the page that it reached.
		after := "0"
		err := a.keepTrying(ctx, "could not list the bot's Discord servers; trying again", func() error {
			return a.callRoll(ctx, &after)
		})
		if err != nil || !a.timers.sleep(ctx, rollCallInterval) {
			return err
		}
	}
}

func (a *Adapter) callRoll(ctx context.Context, after *string) error {
	for {
		page, err := get[[]guildStub](ctx, a, fmt.Sprintf("users/@me/guilds?limit=%d&after=%s", guildsPerPage, *after))
		if wait := platform.RetryAfter(err); wait > 0 && a.timers.sleep(ctx, wait) {
			continue
		}
		if err != nil {
			return err
		}
		for _, listed := range page {
			a.roster.add(guildEvent(chat.Returned, listed.ID))
			*after = listed.ID
		}
		if len(page) < guildsPerPage {
			return nil
		}
	}
}
