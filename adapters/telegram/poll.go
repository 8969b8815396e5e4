package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"sync/atomic"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/internal/retry"
)

const (
	pollSeconds = 25
	leaseLength = 5 * time.Second
	// stragglerWait is how long a slow chat may hold back the next poll.
	stragglerWait = 200 * time.Millisecond
	lateAfter     = 2 * time.Second
)

// pollWhileLeased polls whenever this process holds the lease. While the store cannot say who does, things
// stay as they were, so that someone is still there to tell players that the store is down.
func (s *session) pollWhileLeased(ctx context.Context) error {
	if !s.options.Shared {
		return s.poll(ctx)
	}
	name, held := "telegram-"+id(s.self.ID), true
	renew := func() bool {
		now, err := s.handler.Lease(ctx, name, leaseLength)
		// A rival that polls while the store is silent here can reach it, and has the lease.
		if rival := s.rival.Swap(false); err == nil || rival {
			held = now
		}
		return held
	}
	// The lease runs out by itself should this fail.
	defer func() { _, _ = s.handler.Lease(context.WithoutCancel(ctx), name, 0) }()
	for ; ctx.Err() == nil; retry.Sleep(ctx, leaseLength/4) {
		if !renew() {
			continue
		}
		s.options.Log.Info("polling Telegram")
		leased, lose := context.WithCancel(ctx)
		ended := make(chan error, 1)
		go func() {
			ended <- s.poll(leased)
			lose()
		}()
		for retry.Sleep(leased, leaseLength/4) {
			if !renew() {
				lose()
			}
		}
		if err := <-ended; err != nil {
			return err
		}
	}
	return nil
}

// window is the updates that have been received and not yet confirmed.
type window struct {
	// done holds, for each update, a channel that closes when it has been handled.
	done map[int64]chan struct{}
	// last is the same for the latest update of each chat, which the chat's next one waits for.
	last map[int64]chan struct{}
	// abandoned is set if an update was given up at shutdown, and so must not be confirmed.
	abandoned atomic.Bool
}

func isClosed(c chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// offset confirms every update before the first that is still being handled. With none to confirm it is 0,
// because after a quiet week Telegram restarts its numbering at random.
func (w *window) offset() int64 {
	var afterAll, firstBusy int64
	for updateID, done := range w.done {
		if afterAll = max(afterAll, updateID+1); !isClosed(done) && (firstBusy == 0 || updateID < firstBusy) {
			firstBusy = updateID
		}
	}
	if firstBusy != 0 {
		return firstBusy
	}
	return afterAll
}

func (w *window) await(ctx context.Context) {
	for _, done := range w.last {
		select {
		case <-done:
		case <-ctx.Done():
		}
	}
	maps.DeleteFunc(w.last, func(_ int64, done chan struct{}) bool { return isClosed(done) })
}

func (s *session) getUpdates(ctx context.Context, offset int64, seconds int) ([]json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Duration(seconds)*time.Second+callTimeout)
	defer cancel()
	params := tgbotapi.Params{"allowed_updates": allowedUpdates}
	params.AddNonZero("timeout", seconds)
	params.AddNonZero64("offset", offset)
	return call[[]json.RawMessage](ctx, s.Adapter, "getUpdates", params)
}

// poll handles each chat's updates in order, and different chats side by side.
func (s *session) poll(ctx context.Context) error {
	w := &window{done: map[int64]chan struct{}{}, last: map[int64]chan struct{}{}}
	defer s.finish(context.WithoutCancel(ctx), w)
	for backoff := (retry.Backoff{Most: 30 * time.Second}); ctx.Err() == nil; {
		offset := w.offset()
		updates, err := s.getUpdates(ctx, offset, pollSeconds)
		switch {
		case isBadToken(err):
			return ErrBadToken
		case err != nil && ctx.Err() == nil:
			s.options.Log.Warn("polling failed; trying again", "error", s.resolveConflict(ctx, err))
			backoff.Wait(ctx, retryAfter(err))
		case err == nil:
			backoff.Reset()
			maps.DeleteFunc(w.done, func(updateID int64, _ chan struct{}) bool { return updateID < offset })
			s.dispatch(ctx, w, updates)
			briefly, cancel := context.WithTimeout(ctx, stragglerWait)
			w.await(briefly)
			cancel()
		}
	}
	return nil
}

// resolveConflict removes a webhook left by an earlier set-up, or notes another poller, if either is the cause.
func (s *session) resolveConflict(ctx context.Context, cause error) error {
	switch refusal, ok := errors.AsType[*apiError](cause); {
	case !ok || refusal.code != http.StatusConflict:
	case refusal.says("webhook"):
		_, err := call[json.RawMessage](ctx, s.Adapter, "deleteWebhook", nil)
		return errors.Join(cause, err)
	default:
		s.rival.Store(true)
	}
	return cause
}

func (s *session) dispatch(ctx context.Context, w *window, updates []json.RawMessage) {
	for _, raw := range updates {
		u, received := s.decode(raw), time.Now()
		if w.done[u.ID] != nil {
			continue
		}
		previous, done := w.last[u.chatID()], make(chan struct{})
		w.done[u.ID], w.last[u.chatID()] = done, done
		if u.Message != nil && u.Message.MigratedTo != 0 {
			w.last[u.Message.MigratedTo] = done // whatever follows in the new chat belongs to the old community
		}
		go func() {
			defer close(done)
			if previous != nil {
				<-previous
			}
			for !s.handle(ctx, u, time.Since(received) > lateAfter) {
				if !retry.Sleep(ctx, time.Second) {
					w.abandoned.Store(true)
					return
				}
			}
		}()
	}
}

// decode turns an update that cannot be read into an empty one, which is confirmed rather than sent for ever.
func (a *Adapter) decode(raw []byte) *update {
	var u update
	if err := json.Unmarshal(raw, &u); err != nil {
		a.options.Log.Warn("an update could not be read", "error", err)
		return &update{ID: u.ID}
	}
	return &u
}

// finish waits for the updates in hand and confirms them. If that fails they come again, and change nothing.
func (s *session) finish(ctx context.Context, w *window) {
	if w.await(ctx); len(w.done) > 0 && !w.abandoned.Load() {
		ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
		defer cancel()
		_, _ = s.getUpdates(ctx, w.offset(), 0)
	}
}
