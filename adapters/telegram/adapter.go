// Package telegram connects the bot to Telegram, by long polling or by webhook.
//
// An update that is polled (poll.go) waits for its chat's turn in the inbox (inbox.go), and goes in a spool in the
// store if it is slow (spool.go). One from the webhook (webhook.go) waits for nothing. Either reaches session.handle
// (receive.go), which makes a chat.Request of it and calls the bot. A press is answered directly (press.go), and
// everything else goes to the chat through Put (put.go).
//
// The library, telegram-bot-api, builds and sends each request and upload, reads answers and refusals, and supplies the
// types that are still current. The rest is ours, because at v5.5.1 it falls short:
//   - Its poller confirms updates before they are handled and never stops on a refusal (poll.go), and its webhook
//     handler checks no secret (webhook.go).
//   - It takes no context, and its network errors hold the token (client.go).
//   - It predates forum topics and the styles of buttons (types.go, send.go).
package telegram

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"croupier/adapters/internal/platform"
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

// Adapter implements chat.Adapter, chat.Listener and chat.Remover, and http.Handler for the webhook.
type Adapter struct {
	options Options
	tuning  tuning
	client  *http.Client
	skew    platform.Skew
	// line is whether updates arrive, and menuFault why the commands are not on offer.
	line      platform.Line
	menuFault platform.Latest[error]
	// polling says that this process holds the poll, and delivery is when the webhook was last set or called.
	polling  atomic.Bool
	delivery platform.Latest[time.Time]
	// pictureBans and noTimeTag spare the calls that are known to be refused.
	pictureBans platform.PictureBans
	noTimeTag   atomic.Bool
	// pictureRefusal is why a post last went without its picture.
	pictureRefusal platform.Latest[error]
	// latestInbox is that of the latest spell of polling, if there has been one.
	latestInbox atomic.Pointer[inbox]
	// identity is set once Run has asked for it.
	identity atomic.Pointer[Identity]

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
		client:      &http.Client{Transport: platform.NewTransport(pingAfter)},
		pictureBans: platform.NewPictureBans(options.Now),
	}
}

// Run receives updates until the context ends. It gives up only on a bad token or a refused webhook.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	defer a.client.CloseIdleConnections()
	s := &session{
		Adapter:  a,
		handler:  handler,
		rosters:  platform.NewCache[int64, *roster](),
		comments: platform.NewCache[thread, struct{}](),
	}
	err := a.keepTrying(ctx, func() (err error) {
		s.self, err = a.Identify(ctx)
		return err
	})
	if err != nil || ctx.Err() != nil {
		return err
	}
	a.options.Log.Info("connected to Telegram", "invite", s.self.Invite())
	a.identity.Store(&s.self)
	return s.run(ctx)
}

// keepTrying repeats an attempt until it works, Telegram refuses it for good, or the context ends.
func (a *Adapter) keepTrying(ctx context.Context, attempt func() error) error {
	retrier := platform.Retrier{Log: a.options.Log, MaxPause: time.Minute, Sleep: retry.Sleep, IsFinal: isFinal}
	return retrier.KeepTrying(ctx, "Telegram is not answering; trying again", attempt)
}
