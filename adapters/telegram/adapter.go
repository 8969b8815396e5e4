// Package telegram connects the bot to Telegram, by long polling or by webhook.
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
	Webhook, Secret string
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
	// inbox is that of the latest spell of polling, if there has been one.
	inbox atomic.Pointer[inbox]
	// known is the bot itself, once Run has asked.
	known atomic.Pointer[user]

	mu sync.Mutex
	// session is set while Run is running.
	session *session
}

// tuning holds the periods and bounds that tests shrink.
type tuning struct {
	// mostBackoff is the longest pause between failed polls. It is short, because players are waiting.
	mostBackoff time.Duration
	// webhookCheck is how often Telegram is asked about the webhook.
	webhookCheck time.Duration
	// mostPerChat is how many updates of one chat may wait before more are dropped.
	mostPerChat int
	// mostInAll is how many updates may wait before polling pauses.
	mostInAll int
}

// session is one Run.
type session struct {
	*Adapter
	handler chat.Handler
	self    user
	admins  *admins
	threads *commentThreads
	// busy counts the deliveries being handled and the presses that have yet to be answered.
	busy sync.WaitGroup
}

// New makes no request.
func New(options Options) *Adapter {
	options.API = cmp.Or(options.API, "https://api.telegram.org")
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	if options.Now == nil {
		options.Now = time.Now
	}
	return &Adapter{
		options: options,
		tuning: tuning{
			mostBackoff:  3 * time.Second,
			webhookCheck: 10 * time.Second,
			mostPerChat:  2000,
			mostInAll:    10_000,
		},
		client:    newClient(),
		photoBans: newPhotoBans(),
	}
}

// storeName names a lease or a shelf of this bot's.
func (s *session) storeName(suffix string) string { return "telegram-" + id(s.self.ID) + suffix }

// Identity is what Telegram says of the bot.
type Identity struct {
	Username      string
	CanJoinGroups bool
	// PrivacyMode hides a group's other messages from a bot that is not an admin there.
	PrivacyMode bool
	// HasMiniApp says that BotFather has an address for the bot's Mini App.
	HasMiniApp bool
}

// Invite returns the link that adds the bot to a group.
func (i Identity) Invite() string { return "https://t.me/" + i.Username + "?startgroup=true" }

func (a *Adapter) getMe(ctx context.Context) (user, error) {
	self, err := call[user](ctx, a, "getMe", nil)
	if isBadToken(err) {
		err = ErrBadToken
	}
	return self, err
}

// Identify checks the token.
func (a *Adapter) Identify(ctx context.Context) (Identity, error) {
	self, err := a.getMe(ctx)
	return Identity{
		Username:      self.Username,
		CanJoinGroups: self.CanJoinGroups,
		PrivacyMode:   !self.ReadsAllMessages,
		HasMiniApp:    self.HasMiniApp,
	}, err
}

// Run receives updates until the context ends. It gives up only on a bad token or a refused webhook.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	defer a.client.CloseIdleConnections()
	s := &session{Adapter: a, handler: handler, admins: newAdmins(a), threads: newCommentThreads()}
	err := a.persist(ctx, func() (err error) {
		s.self, err = a.getMe(ctx)
		return err
	})
	if err != nil || ctx.Err() != nil {
		return err
	}
	a.options.Log.Info("connected to Telegram", "invite", Identity{Username: s.self.Username}.Invite())
	a.known.Store(&s.self)
	a.health.begin(a.options)
	a.setSession(s)
	var menu sync.WaitGroup
	menuCtx, stopMenu := context.WithCancel(ctx)
	menu.Go(func() { s.registerMenus(menuCtx) })
	if a.options.Webhook == "" {
		err = s.pollWhileLeased(ctx)
	} else {
		err = s.serveWebhook(ctx)
	}
	a.setSession(nil)
	a.health.end()
	stopMenu()
	menu.Wait()
	s.busy.Wait()
	return err
}

func (a *Adapter) setSession(s *session) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.session = s
}

// enter returns the running session, or nil, and keeps it from ending until busy.Done.
func (a *Adapter) enter() *session {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.session != nil {
		a.session.busy.Add(1)
	}
	return a.session
}

// persist repeats an attempt until it works, Telegram refuses it for good, or the context ends.
func (a *Adapter) persist(ctx context.Context, attempt func() error) error {
	for backoff := (retry.Backoff{Most: time.Minute}); ; {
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
