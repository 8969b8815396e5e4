package bot

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/process"
	"croupier/bot/internal/process/sender"
	"croupier/store"
)

const (
	// These bound the workers of a platform's lane, of a lane for a module's own records, and of the timers' lane.
	sendWorkers   = 256
	moduleWorkers = 8
	timerWorkers  = 32
	// crowdedAfter is the wait for a post past which a platform takes no new rounds.
	crowdedAfter = time.Minute
)

// lanes says what runs each job.
func (b *Bot) lanes() (lanes []*process.Lane) {
	// The lane with no platform takes the posts that this process has no sender for, and reports them as faults.
	for _, platform := range append(slices.Collect(maps.Keys(b.options.Senders)), "") {
		lanes = append(lanes, &process.Lane{Name: sender.JobName, Prefix: outbox.Prefix, Platform: platform, Run: b.sender.Send, Workers: sendWorkers})
	}
	for _, kind := range b.modules.Kinds {
		if kind.Serve != nil {
			serve := func(ctx context.Context, jobs []store.Job) error {
				return kind.Serve(ctx, b.communities.Runner, state.ScopeOf(jobs...))
			}
			lanes = append(lanes, &process.Lane{Name: kind.Job, Prefix: kind.Prefix, RunTogether: serve, Workers: moduleWorkers})
		}
	}
	return append(lanes, &process.Lane{Name: "timer", Run: b.serveTimer, Workers: timerWorkers})
}

// claim is the scheduler's poll of the store, which also keeps watch on the clock and on the store itself.
func (b *Bot) claim(ctx context.Context, now time.Time, lease time.Duration, limit int) ([]store.Job, time.Time, error) {
	b.clock.Check()
	jobs, next, err := b.options.Store.Claim(ctx, now, lease, limit)
	if err != nil {
		b.outages.NoteClaim()
	}
	return jobs, next, err
}

// crowded reports whether so many of a platform's chats wait to post that one more could not be shown in time.
func (b *Bot) crowded(place chat.Place) bool {
	ahead := b.jobs.Ahead(store.Job{Community: place.Community, Name: outbox.Prefix})
	return time.Duration(ahead)*b.sender.Interval(place.Platform()) > crowdedAfter
}

// serveTimer runs a job that is neither a post nor has a lane of its own.
func (b *Bot) serveTimer(ctx context.Context, job store.Job) error {
	if strings.HasPrefix(job.Name, tables.Prefix) {
		return b.expireTable(ctx, job)
	}
	expire := b.modules.KindOf(job.Name).Expire
	if expire == nil {
		return b.serveCommunity(ctx, job)
	}
	return b.communities.Update(ctx, state.ScopeOf(job), func(tx *state.Tx) {
		expire(tx, job.Name)
	})
}

// serveCommunity does what is due for a community as a whole, which may be its deletion. It also takes the jobs of
// unknown records: the timer of one that is gone is cleared, and one that exists is left for a newer release.
func (b *Bot) serveCommunity(ctx context.Context, job store.Job) error {
	var lapsed bool
	err := b.communities.Update(ctx, state.ScopeOf(job), func(tx *state.Tx) {
		tx.RefuseUnknown(job.Name)
		lapsed = tx.Community().Review(tx.Now, b.options.Retention)
		tx.ServeCommunity()
	})
	if err != nil || !lapsed {
		return err
	}
	b.options.Log.Info("deleting a community that removed the bot", "community", job.Community)
	_, err = b.DeleteCommunity(ctx, job.Community)
	return err
}

func (b *Bot) expireTable(ctx context.Context, job store.Job) error {
	place, _ := tables.ParseKey(job.Name)
	place.Community = job.Community
	up, since, err := b.lines.Up(ctx, place)
	if err != nil {
		return err
	}
	connectivity := dealer.Connectivity{Down: !up, Since: max(since, b.outages.LastPossible(place.Community))}
	scope := state.ScopeOf(job)
	scope.Keys = b.modules.PlaceKeys(place)
	claim := b.sender.Claim(place)
	err = b.communities.Run(ctx, scope, func(tx *state.Tx) error {
		tx.Reuses = true
		claim.Restart()
		if err := dealer.Expire(tx, tables.At(tx, job.Name), connectivity); err != nil {
			return err
		}
		b.leasePost(tx, claim, place.Chat)
		return nil
	})
	claim.Finish(err)
	return err
}

// leasePost takes the post that a transaction has made due, unless other chats' posts are ahead of it.
func (b *Bot) leasePost(tx *state.Tx, claim *sender.Claim, chatID string) {
	if b.jobs.WouldStart(store.Job{Community: tx.ID, Name: outbox.Key(chatID)}) {
		claim.LeasePost(tx)
	}
}
