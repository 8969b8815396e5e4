package bot

import (
	"context"
	"errors"
	"fmt"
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
	putTimeout = 8 * time.Second
	// barredPause spaces out posts that may be refused, since platforms punish a flood of refusals.
	barredPause = 10 * time.Second
	maxBackoff  = time.Minute
)

// send makes a chat's next post, if it is time. It leases the chat in one transaction, draws and posts outside
// any, and records the result in another. If it dies in between, the post is made again when the lease ends.
func (b *Bot) send(ctx context.Context, job store.Job) error {
	place := chat.Place{Community: job.Community, Chat: strings.TrimPrefix(job.Name, state.OutboxPrefix)}
	adapter := b.options.Senders[place.Platform()]
	if adapter == nil {
		return fmt.Errorf("this process has no token for %s", place.Platform())
	}
	scope := state.Scope{Community: job.Community, Job: job.Name, Keys: []string{job.Name}}
	sender := rand.Uint64() | 1
	var parcel *outbox.Parcel
	err := b.runner.Run(ctx, scope, func(tx *state.Tx) error {
		parcel = lease(tx, place.Chat, sender)
		return nil
	})
	if err != nil || parcel == nil {
		return err
	}

	post := parcel.Draw(b.lineup.Catalog, adapter.Limits())
	putCtx, cancel := context.WithTimeout(ctx, putTimeout)
	posted, putErr := adapter.Put(putCtx, post)
	cancel()
	b.metrics.post(place.Platform(), putErr)
	if putErr != nil {
		b.options.Log.Warn("post failed", "community", job.Community, "error", putErr)
	}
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
			pause := recordPost(tx, box, parcel, posted, putErr)
			box.Sender = 0
			box.NextSend = tx.Now.Add(max(pause, adapter.Pace(parcel.Place)))
		}
		return nil
	})
}

// lease takes a chat's next post for a sender, or returns nil if there is none or it is not yet time.
func lease(tx *state.Tx, chatID string, sender uint64) *outbox.Parcel {
	box := tx.Outbox(chatID)
	if box.MustWait(sender, tx.Now) {
		return nil
	}
	parcel := outbox.Next(tx, chatID)
	if parcel != nil {
		box.Sender = sender
		box.NextSend = tx.Now.Add(jobLease)
	}
	return parcel
}

// recordPost returns the least time to wait before the chat's next post.
func recordPost(tx *state.Tx, box *state.Outbox, parcel *outbox.Parcel, posted chat.Posted, err error) time.Duration {
	if retry, ok := errors.AsType[*chat.RetryAfterError](err); ok {
		return retry.Wait
	}
	_, moved := errors.AsType[*chat.MovedError](err)
	switch {
	case err == nil:
		box.Failures = 0
		box.Barred = false
		parcel.Done(tx, posted)
		if parcel.Revision != 0 {
			dealer.Shown(tx, tx.TableAt(parcel.Table), parcel.Revision)
		}
	case moved:
	case errors.Is(err, chat.ErrForbidden):
		box.Barred, box.Parked = true, true
		return barredPause
	case !errors.Is(err, chat.ErrGone) && !errors.Is(err, chat.ErrRejected):
		box.Failures = min(box.Failures+1, 10)
		return min(time.Second<<(box.Failures-1), maxBackoff)
	case parcel.Replaces != "":
		parcel.Lost(tx)
	default:
		parcel.Done(tx, chat.Posted{})
	}
	return 0
}
