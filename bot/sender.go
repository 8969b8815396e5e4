package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strings"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/state"
	"croupier/store"
)

const (
	// putTimeout outlasts the flood waits that Telegram sleeps through. Giving up sooner would post twice.
	putTimeout = 20 * time.Second
	// sendLease is how long a chat stays with a sender that may have died.
	sendLease = putTimeout + 2*time.Second
)

// send makes a chat's next post, if it is time. It leases the chat in one transaction, draws and posts outside
// any, and records the result in another. If it dies in between, the post is made again when the lease ends.
func (b *Bot) send(ctx context.Context, job store.Job) error {
	place := chat.Place{Community: job.Community, Chat: strings.TrimPrefix(job.Name, state.OutboxPrefix)}
	adapter := b.options.Senders[place.Platform()]
	if adapter == nil {
		return fmt.Errorf("this process has no token for %s", place.Platform())
	}
	gate := b.gates[place.Platform()]
	if !gate.pass(b.stopping) {
		return nil
	}
	scope := state.Scope{Community: job.Community, Job: job.Name, Keys: []string{job.Name}}
	sender := rand.Uint64() | 1
	var parcel *outbox.Parcel
	var removedAt state.Instant
	err := b.runner.Run(ctx, scope, func(tx *state.Tx) error {
		parcel = lease(tx, place.Chat, sender, gate.pausedUntil())
		removedAt = tx.Community().RemovedAt
		return nil
	})
	if err != nil || parcel == nil {
		gate.refund()
		return err
	}

	posted, putErr := b.put(ctx, adapter, b.draw(parcel, adapter.Limits()))
	if moved, ok := errors.AsType[*chat.MovedError](putErr); ok {
		if err := b.move(ctx, place, moved.To); err != nil {
			return err
		}
	}
	if parcel.Revision != 0 {
		scope.Keys = append(scope.Keys, parcel.Table)
	}
	return b.runner.Run(ctx, scope, func(tx *state.Tx) error {
		if box := tx.Outbox(place.Chat); box.Sender == sender {
			pause := recordPost(tx, parcel, posted, putErr)
			box.Sender = 0
			box.NextSend = tx.Now.Add(max(pause, adapter.Pace(parcel.Place)))
		}
		// A post that was begun after a removal, and went through, shows that the bot is back.
		if putErr == nil && removedAt == tx.Community().RemovedAt {
			tx.Community().Keep()
		}
		return nil
	})
}

// draw makes a parcel's post. It goes as text if a bug stops its picture, which would otherwise block the chat.
func (b *Bot) draw(parcel *outbox.Parcel, limits chat.Limits) (post chat.Post) {
	err := b.guard(func() error {
		post = parcel.Draw(b.lineup.Catalog, limits)
		return nil
	})
	if err == nil {
		return post
	}
	b.complaints.log(slog.LevelError, "could not draw a picture", err, slog.String("community", parcel.Place.Community))
	limits.Tables = false
	return parcel.Draw(b.lineup.Catalog, limits)
}

// put makes one attempt at a post.
func (b *Bot) put(ctx context.Context, adapter chat.Sender, post chat.Post) (chat.Posted, error) {
	ctx, cancel := context.WithTimeout(ctx, putTimeout)
	defer cancel()
	posted, err := adapter.Put(ctx, post)
	b.metrics.post(post.Place.Platform(), err)
	if err != nil {
		b.complaints.log(slog.LevelWarn, "post failed", err, slog.String("community", post.Place.Community))
	}
	if retry, ok := errors.AsType[*chat.RetryAfterError](err); ok && retry.Global {
		b.gates[post.Place.Platform()].pause(state.At(b.options.Now()).Add(retry.Wait))
	}
	return posted, err
}

// lease takes a chat's next post for a sender, or returns nil if there is none or it is not yet time.
func lease(tx *state.Tx, chatID string, sender uint64, pausedUntil state.Instant) *outbox.Parcel {
	box := tx.Outbox(chatID)
	if box.MustWait(sender, tx.Now) {
		return nil
	}
	if pausedUntil > tx.Now {
		box.NextSend = pausedUntil
		return nil
	}
	parcel := outbox.Next(tx, chatID)
	if parcel != nil {
		box.Sender = sender
		box.NextSend = tx.Now.Add(sendLease)
	}
	return parcel
}

// recordPost returns the least time to wait before the chat's next post.
func recordPost(tx *state.Tx, parcel *outbox.Parcel, posted chat.Posted, err error) time.Duration {
	if err != nil {
		return parcel.Failed(tx, err)
	}
	parcel.Done(tx, posted)
	if parcel.Revision != 0 {
		dealer.Shown(tx, tx.TableAt(parcel.Table), parcel.Revision)
	}
	return parcel.Dwell()
}
