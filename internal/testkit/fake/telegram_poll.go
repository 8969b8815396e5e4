package fake

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"
)

const (
	pressLife   = 150 * time.Second
	messageLife = 24 * time.Hour
)

// queued is an update that has not been confirmed.
type queued struct {
	id     int64
	at     time.Time
	update object
}

func (q queued) expired(now time.Time) bool {
	if _, pressed := q.update["callback_query"]; pressed {
		return now.Sub(q.at) > pressLife
	}
	return now.Sub(q.at) > messageLife
}

// pollMark is when an offset was asked for. It is in real time, which is what a poller paces itself by.
type pollMark struct {
	offset int64
	at     time.Time
}

// AwaitConfirmed waits until the bot has confirmed every update.
func (t *Telegram) AwaitConfirmed() {
	t.await("the updates to be confirmed", func() bool { return len(t.pending) == 0 })
}

// HastyPolls returns how many polls repeated an offset so soon that they were shown only one update.
func (t *Telegram) HastyPolls() int {
	return locked(&t.world, func() int { return t.hastyPolls })
}

func (t *Telegram) getUpdates(r *http.Request) object {
	if t.HasWebhook() {
		return refuse(http.StatusConflict, "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first")
	}
	poll, limit := t.beginPoll(r)
	ctx, cancel := context.WithTimeout(r.Context(), time.Duration(min(number(r, "timeout"), 50))*time.Second)
	defer cancel()
	t.until(ctx, func() bool {
		return len(t.pending) > 0 || t.polls != poll || t.webhook.url != "" || t.network.Outage || t.network.EmptyPolls
	})

	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.network.Outage:
		return badGateway()
	case t.webhook.url != "":
		return refuse(http.StatusConflict, "Conflict: terminated by setWebhook request")
	case t.polls != poll:
		return refuse(http.StatusConflict, "Conflict: terminated by other getUpdates request")
	}
	shown := []object{}
	for _, q := range t.pending[:min(len(t.pending), limit)] {
		shown = append(shown, q.update)
	}
	return success(shown)
}

// beginPoll confirms what is below the offset, and returns the poll's number and how many updates it may show.
func (t *Telegram) beginPoll(r *http.Request) (poll, limit int) {
	defer t.lock()()
	if !strings.Contains(r.FormValue("allowed_updates"), "my_chat_member") {
		t.complain("getUpdates left allowed_updates as it was")
	}
	offset := number(r, "offset")
	now := t.now()
	t.pending = slices.DeleteFunc(t.pending, func(q queued) bool { return q.id < offset || q.expired(now) })
	limit = 100
	if offset == t.lastPoll.offset && time.Since(t.lastPoll.at) < 500*time.Millisecond {
		limit = 1
		t.hastyPolls++
	}
	t.lastPoll = pollMark{offset: offset, at: time.Now()}
	t.polls++
	return t.polls, limit
}
