// Package telegram connects the bot to Telegram, by long polling or by webhook.
//
// An update that is polled (poll.go) waits for its chat's turn in the inbox (inbox.go), and goes on a shelf in the
// store if it is slow (shelf.go). One from the webhook (webhook.go) waits for nothing. Either reaches session.handle
// (receive.go), which makes a chat.Request of it and calls the bot. A press is answered directly (press.go), and
// everything else goes to the chat through Put (put.go).
package telegram

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"croupier/bot/chat"
	"croupier/internal/retry"
)

// Platform starts the id of every Telegram community.
const Platform = "telegram"

// Options say how to reach Telegram.
type Options struct {
	Token string
	// API is the scheme and host of the Bot API, or empty for Telegram's own.
	API string
	// Webhook is the public URL that reaches ServeHTTP, or empty for long polling.
	Webhook string
	// Secret is what Telegram sends with each delivery to the webhook. Without one, all are refused.
	Secret string
	// Shared says that other processes may want to poll too, so a lease must choose one.
	Shared bool
	// Log may be nil, to log nothing.
	Log *slog.Logger
	// Now is the bot's clock, or nil for the system's.
	Now func() time.Time
}

// Adapter implements chat.Adapter and chat.Listener, and http.Handler for the webhook.
type Adapter struct {
	options Options
	tuning  tuning
	client  *http.Client
	clock   serverClock
	health  health
	// photoBans and noTimeTag spare the calls that are known to be refused.
	photoBans photoBans
	noTimeTag atomic.Bool
	// latestInbox is that of the latest spell of polling, if there has been one.
	latestInbox atomic.Pointer[inbox]
	// botUser is the bot itself, once Run has asked.
	botUser atomic.Pointer[user]

	mu sync.Mutex
	// session is set while Run is running.
	session *session
}

// tuning holds the periods and bounds that tests shrink.
type tuning struct {
	// maxBackoff is the longest pause between failed polls. It is short, because players are waiting.
	maxBackoff time.Duration
	// webhookCheck is how often Telegram is asked about the webhook.
	webhookCheck time.Duration
	// maxPerChat is how many updates of one chat may wait before more are dropped.
	maxPerChat int
	// maxInAll is how many updates may wait before polling pauses.
	maxInAll int
}

// New returns an adapter that has not yet asked Telegram for anything.
func New(options Options) *Adapter {
	options.API = cmp.Or(options.API, "https://api.telegram.org")
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	if options.Now == nil {
		options.Now = time.Now
	}
	return &Adapter{
		options: options,
		tuning: tuning{
			maxBackoff:   3 * time.Second,
			webhookCheck: 10 * time.Second,
			maxPerChat:   2000,
			maxInAll:     10_000,
		},
		client:    newClient(),
		photoBans: newPhotoBans(),
	}
}

// Run receives updates until the context ends. It gives up only on a bad token or a refused webhook.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	defer a.client.CloseIdleConnections()
	s := &session{Adapter: a, handler: handler, admins: newAdmins(a), threads: newCommentThreads()}
	err := a.keepTrying(ctx, func() (err error) {
		s.self, err = a.getMe(ctx)
		return err
	})
	if err != nil || ctx.Err() != nil {
		return err
	}
	a.options.Log.Info("connected to Telegram", "invite", Identity{Username: s.self.Username}.Invite())
	a.botUser.Store(&s.self)
	return s.run(ctx)
}

// keepTrying repeats an attempt until it works, Telegram refuses it for good, or the context ends.
func (a *Adapter) keepTrying(ctx context.Context, attempt func() error) error {
	backoff := retry.Backoff{Most: time.Minute}
	for {
		err := attempt()
		if err == nil || isFinal(err) {
			return err
		}
		if ctx.Err() == nil {
			a.options.Log.Warn("Telegram is not answering; trying again", "error", err)
		}
		if !backoff.Wait(ctx, retryAfter(err)) {
			return nil
		}
	}
}
