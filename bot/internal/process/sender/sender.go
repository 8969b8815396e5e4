// Package sender takes what waits in the outboxes to the platforms, each at its own rate.
package sender

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/process"
	"croupier/store"
)

// JobName is what the metrics call a post's job.
const JobName = "send"

// apologyEvery rations the apologies that one chat is sent.
const apologyEvery = 20 * time.Second

// Sender posts for one process.
type Sender struct {
	process     *process.Process
	communities *process.Communities
	// platforms and pacers are keyed by platform name.
	platforms map[string]chat.Sender
	pacers    map[string]*pacer
	// apologies has the time of each chat's latest.
	apologies *lru.Cache[string, time.Time]
}

// New returns a sender to some platforms, which are keyed by name.
func New(p *process.Process, communities *process.Communities, platforms map[string]chat.Sender) *Sender {
	pacers := map[string]*pacer{}
	for name, platform := range platforms {
		pacers[name] = newPacer(func() float64 { return platform.Limits().PerSecond })
	}
	return &Sender{process: p, communities: communities, platforms: platforms, pacers: pacers, apologies: process.NewCache[time.Time]()}
}

// Interval returns the least time between any two of a platform's posts.
func (s *Sender) Interval(platform string) time.Duration {
	if pacer := s.pacers[platform]; pacer != nil {
		return pacer.interval()
	}
	return 0
}

// Resume ends the pauses that were timed by a clock that was ahead. A platform will ask again if it must.
func (s *Sender) Resume() {
	for _, pacer := range s.pacers {
		pacer.resume()
	}
}

// Send makes a chat's next post, if it is time. It leases the chat in one transaction, draws and posts outside
// any, and records the result in another. If it dies in between, the post is made again when the lease ends.
// When no post is due, it deletes what a sitting has left behind.
func (s *Sender) Send(ctx context.Context, job store.Job) error {
	return s.sendAs(ctx, job, outbox.NewHolder())
}

func (s *Sender) sendAs(ctx context.Context, job store.Job, holder uint64) error {
	place := chat.Place{Community: job.Community, Chat: strings.TrimPrefix(job.Name, outbox.Prefix)}
	pacer := s.pacers[place.Platform()]
	if pacer == nil {
		return fmt.Errorf("this process has no token for %s", place.Platform())
	}
	if !pacer.pass(s.process.Stopping) {
		return nil
	}
	var leased *leasedPost
	var sweep *outbox.Sweep
	err := s.communities.Update(ctx, state.ScopeOf(job), func(tx *state.Tx) {
		tx.Reuses = true
		sweep = nil
		if leased = s.lease(tx, place, holder); leased == nil {
			sweep = outbox.TakeSweep(tx, place.Chat)
		}
	})
	switch {
	case err == nil && leased != nil:
		return s.deliver(ctx, leased)
	case err == nil && sweep != nil:
		return s.clearAway(ctx, job, sweep)
	default:
		pacer.refund()
		return err
	}
}

// leasedPost has its platform's turn and its chat's lease.
type leasedPost struct {
	// place is the chat as its records know it.
	place chat.Place
	batch *outbox.Batch
	// removedAt is the community's, as it was before the post.
	removedAt state.Instant
}

func (s *Sender) lease(tx *state.Tx, place chat.Place, holder uint64) *leasedPost {
	batch := outbox.Lease(tx, place.Chat, holder, s.pacers[place.Platform()].pausedUntil())
	if batch == nil {
		return nil
	}
	return &leasedPost{place: place, batch: batch, removedAt: tx.Community().RemovedAt}
}

// deliver makes a post, and records the result.
func (s *Sender) deliver(ctx context.Context, leased *leasedPost) error {
	place, batch := leased.place, leased.batch
	sender := s.platforms[place.Platform()]
	posted, putErr := s.put(ctx, sender, s.draw(batch, sender.Limits()))
	if moved, ok := errors.AsType[*chat.MovedError](putErr); ok {
		if err := s.communities.Move(ctx, place, moved.To); err != nil {
			return err
		}
	}

	scope := state.ScopeOf(store.Job{Community: place.Community, Name: outbox.Key(place.Chat)})
	if batch.Revision != 0 {
		scope.Keys = append(scope.Keys, batch.Table)
	}
	return s.communities.Update(ctx, scope, func(tx *state.Tx) {
		tx.Reuses = true
		if shown := batch.RecordPost(tx, posted, putErr, sender.Pace(batch.Place)); shown {
			startClocks(tx, batch)
		}
		// A post that was begun after a removal, and went through, shows that the bot is back.
		if putErr == nil && leased.removedAt == tx.Community().RemovedAt {
			tx.Community().Keep()
		}
	})
}

// startClocks times the decisions that a post has just shown for the first time, if any.
func startClocks(tx *state.Tx, batch *outbox.Batch) {
	if batch.Revision != 0 {
		dealer.Shown(tx, tables.At(tx, batch.Table), batch.Revision)
	}
}

// draw makes a batch's post. It goes as text if a bug stops its picture, which would otherwise block the chat.
func (s *Sender) draw(batch *outbox.Batch, limits chat.Limits) (post chat.Post) {
	err := s.process.Guard(func() error {
		post = batch.Draw(s.communities.Schema.Writer(), limits)
		return nil
	})
	if err == nil {
		return post
	}
	s.process.Complain(slog.LevelError, "could not draw a picture", err, "community", batch.Place.Community)
	limits.Tables = false
	return batch.Draw(s.communities.Schema.Writer(), limits)
}

// put makes one attempt at a post.
func (s *Sender) put(ctx context.Context, sender chat.Sender, post chat.Post) (chat.Posted, error) {
	ctx, cancel := context.WithTimeout(ctx, outbox.PostTimeout)
	defer cancel()
	posted, err := sender.Put(ctx, post)
	s.process.CountPost(post.Place.Platform(), err)
	if err != nil {
		s.process.Complain(slog.LevelWarn, "post failed", err, "community", post.Place.Community)
	}
	if retry, ok := errors.AsType[*chat.RetryAfterError](err); ok && retry.Global {
		s.pacers[post.Place.Platform()].pause(state.At(s.process.Now()).Add(retry.Wait))
	}
	return posted, err
}

// Apologize goes around the outbox, which is of no use when the store is the trouble. It is rationed instead.
func (s *Sender) Apologize(place chat.Place, message chat.Message) {
	sender := s.platforms[place.Platform()]
	key, now := place.Community+" "+place.Chat, s.process.Now()
	if last, known := s.apologies.Get(key); sender == nil || known && now.Sub(last).Abs() < apologyEvery {
		return
	}
	s.apologies.Add(key, now)
	s.process.Go(func() {
		if s.pacers[place.Platform()].pass(s.process.Stopping) {
			// A failure is logged, and there is nothing more to try.
			_, _ = s.put(s.process.Stopping, sender, chat.Post{Place: place, Message: message})
		}
	})
}
