package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync/atomic"
	"time"
)

// servedLapse is how long after its last mark a webhook is taken to have no process behind it.
const servedLapse = 30 * time.Second

// conflicts deals with the polls that Telegram refuses because something else wants the updates.
type conflicts struct {
	session *session
	// rival tells the lease that another process has interrupted a poll.
	rival *atomic.Bool
	// noWebhookAt is when this process last knew that there was no webhook, or zero.
	noWebhookAt time.Time
}

func (c *conflicts) noteNoWebhook() { c.noWebhookAt = c.session.options.Now() }

// resolve removes a webhook that has been left behind, or notes another poller, if either is the cause.
// It returns the cause, with any error of its own.
func (c *conflicts) resolve(ctx context.Context, cause error) error {
	if refusalOf(cause).Code != http.StatusConflict {
		return cause
	}
	switch {
	case refusedWith(cause, "terminated by setwebhook"):
		c.noteNoWebhook()
	case !refusedWith(cause, "webhook"):
		c.rival.Store(true)
	case c.webhookIsLeftOver(ctx):
		c.session.options.Log.Info("removing a Telegram webhook that nothing serves")
		_, err := call[json.RawMessage](ctx, c.session.Adapter, "deleteWebhook", nil)
		return errors.Join(cause, err)
	}
	return cause
}

// webhookIsLeftOver tells an old set-up's webhook from that of the processes which are replacing this one.
func (c *conflicts) webhookIsLeftOver(ctx context.Context) bool {
	served, err := c.session.readMark(ctx, servedMark)
	switch {
	case err != nil, c.session.options.Now().Sub(served) < servedLapse:
		return false
	case c.noWebhookAt.IsZero():
		return true
	default:
		// The webhook is newer than this process. It goes only if whoever set it has been seen to come and go.
		return served.After(c.noWebhookAt.Add(-servedLapse))
	}
}
