package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/store"
)

// send makes a chat's next post, if it is time. It leases the chat in one transaction, draws and posts outside
// any, and records the result in another. If it dies in between, the post is made again when the lease ends.
func (b *Bot) send(ctx context.Context, job store.Job) error {
	place := chat.Place{Community: job.Community, Chat: strings.TrimPrefix(job.Name, outbox.Prefix)}
	sender := b.options.Senders[place.Platform()]
	if sender == nil {
		return fmt.Errorf("this process has no token for %s", place.Platform())
	}
	gate := b.gates[place.Platform()]
	if !gate.pass(b.stopping) {
		return nil
	}
	scope := state.Scope{Community: job.Community, Job: job.Name, Keys: []string{job.Name}}
	holder := outbox.NewHolder()
	var batch *outbox.Batch
	var removedAt state.Instant
	err := b.runner.Run(ctx, scope, func(tx *state.Tx) error {
		batch = outbox.Lease(tx, place.Chat, holder, gate.pausedUntil())
		removedAt = tx.Community().RemovedAt
		return nil
	})
	if err != nil || batch == nil {
		gate.refund()
		return err
	}

	posted, putErr := b.put(ctx, sender, b.draw(batch, sender.Limits()))
	if moved, ok := errors.AsType[*chat.MovedError](putErr); ok {
		if err := b.move(ctx, place, moved.To); err != nil {
			return err
		}
	}

	if batch.Revision != 0 {
		scope.Keys = append(scope.Keys, batch.Table)
	}
	return b.runner.Run(ctx, scope, func(tx *state.Tx) error {
		if shown := batch.RecordPost(tx, posted, putErr, sender.Pace(batch.Place)); shown {
			startClocks(tx, batch)
		}
		// A post that was begun after a removal, and went through, shows that the bot is back.
		if putErr == nil && removedAt == tx.Community().RemovedAt {
			tx.Community().Keep()
		}
		return nil
	})
}

// startClocks times the decisions that a post has just shown for the first time, if any.
func startClocks(tx *state.Tx, batch *outbox.Batch) {
	if batch.Revision != 0 {
		dealer.Shown(tx, tables.At(tx, batch.Table), batch.Revision)
	}
}

// draw makes a batch's post. It goes as text if a bug stops its picture, which would otherwise block the chat.
func (b *Bot) draw(batch *outbox.Batch, limits chat.Limits) (post chat.Post) {
	err := b.guard(func() error {
		post = batch.Draw(b.modules.Writer(), limits)
		return nil
	})
	if err == nil {
		return post
	}
	b.complaints.log(slog.LevelError, "could not draw a picture", err, slog.String("community", batch.Place.Community))
	limits.Tables = false
	return batch.Draw(b.modules.Writer(), limits)
}

// put makes one attempt at a post.
func (b *Bot) put(ctx context.Context, sender chat.Sender, post chat.Post) (chat.Posted, error) {
	ctx, cancel := context.WithTimeout(ctx, outbox.PostTimeout)
	defer cancel()
	posted, err := sender.Put(ctx, post)
	b.metrics.post(post.Place.Platform(), err)
	if err != nil {
		b.complaints.log(slog.LevelWarn, "post failed", err, slog.String("community", post.Place.Community))
	}
	if retry, ok := errors.AsType[*chat.RetryAfterError](err); ok && retry.Global {
		b.gates[post.Place.Platform()].pause(state.At(b.options.Now()).Add(retry.Wait))
	}
	return posted, err
}
