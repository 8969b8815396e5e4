// Package telegram connects the bot to Telegram, by long polling or by webhook.
package telegram

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
	"golang.org/x/time/rate"

	"croupier/bot/chat"
	"croupier/internal/retry"
)

// Platform starts the id of every Telegram community.
const Platform = "telegram"

const allowedUpdates = `["message","callback_query","my_chat_member"]`

// Options say how to reach Telegram.
type Options struct {
	Token string
	// API is the scheme and host of the Bot API, or empty for Telegram's own.
	API string
	// Webhook is the public URL that reaches ServeHTTP, or empty for long polling.
	Webhook, Secret string
	// Shared says that other processes may want to poll too, so a lease must choose one.
	Shared bool
	Log    *slog.Logger
	Now    func() time.Time
}

// Adapter implements chat.Adapter, and http.Handler for the webhook.
type Adapter struct {
	options Options
	client  *http.Client
	// sends keeps this process under the limit across all chats.
	sends *rate.Limiter

	mu sync.Mutex
	// session is set while Run is running.
	session *session
}

// session is one Run.
type session struct {
	*Adapter
	handler chat.Handler
	self    user
	// busy counts the deliveries being handled and the presses that have yet to be answered.
	busy sync.WaitGroup
	// rival is set when another process has interrupted a poll.
	rival atomic.Bool
}

// New makes no request.
func New(options Options) *Adapter {
	options.API = cmp.Or(options.API, "https://api.telegram.org")
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	return &Adapter{options: options, client: &http.Client{Transport: transport}, sends: rate.NewLimiter(25, 5)}
}

// Identity is what Telegram says of the bot.
type Identity struct {
	Username      string
	CanJoinGroups bool
	// PrivacyMode hides a group's other messages from a bot that is not an admin there.
	PrivacyMode bool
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
	return Identity{Username: self.Username, CanJoinGroups: self.CanJoinGroups, PrivacyMode: !self.ReadsAllMessages}, err
}

// Run receives updates until the context ends. It gives up only on a bad token or a refused webhook.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	defer a.client.CloseIdleConnections()
	s := &session{Adapter: a, handler: handler}
	err := a.persist(ctx, func() (err error) {
		s.self, err = a.getMe(ctx)
		return err
	})
	if err != nil || ctx.Err() != nil {
		return err
	}
	a.options.Log.Info("connected to Telegram", "invite", Identity{Username: s.self.Username}.Invite())
	a.setSession(s)
	var menu sync.WaitGroup
	menuCtx, stopMenu := context.WithCancel(ctx)
	menu.Go(func() {
		if err := a.persist(menuCtx, func() error { return a.setMenus(menuCtx, handler.Menus()) }); err != nil {
			a.options.Log.Error("could not set the Telegram menu", "error", err)
		}
	})
	if a.options.Webhook == "" {
		err = s.pollWhileLeased(ctx)
	} else {
		err = s.serveWebhook(ctx)
	}
	a.setSession(nil)
	stopMenu()
	menu.Wait()
	s.busy.Wait()
	return err
}

// Ready returns why updates cannot arrive, or nil.
func (a *Adapter) Ready() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.session == nil {
		return errors.New("not connected")
	}
	return nil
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
		if refusal, ok := errors.AsType[*apiError](err); err == nil || errors.Is(err, ErrBadToken) || ok && refusal.code == http.StatusBadRequest && !refusal.says("resolve") {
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

// setMenus gives the default menu no language, so that it serves everyone else. Telegram knows a language
// by two letters alone, so a variant such as a second script gets no menu of its own.
func (a *Adapter) setMenus(ctx context.Context, menus []chat.Menu) error {
	for at, menu := range menus {
		var commands []tgbotapi.BotCommand
		for _, command := range menu.Commands {
			commands = append(commands, tgbotapi.BotCommand{Command: command.Name, Description: command.Summary})
		}
		params := tgbotapi.Params{"commands": asJSON(commands)}
		switch {
		case at == 0:
		case len(menu.Language) == 2:
			params["language_code"] = menu.Language
		default:
			continue
		}
		if _, err := call[json.RawMessage](ctx, a, "setMyCommands", params); err != nil {
			return err
		}
	}
	return nil
}
