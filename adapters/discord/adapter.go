// Package discord connects the bot to Discord, through the gateway or an HTTP interactions endpoint.
package discord

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"croupier/bot/chat"
)

// Platform starts the id of every Discord community.
const Platform = "discord"

// mostInFlight bounds the updates being handled. More are dropped, and Discord tells their users.
const mostInFlight = 4096

// Options say how to reach Discord.
type Options struct {
	Token string
	// API is a scheme and host, or empty for Discord's own.
	API string
	// PublicKey, if set, has interactions come to ServeHTTP and leaves the gateway unused.
	PublicKey ed25519.PublicKey
	// This process runs the gateway shards from FirstShard to LastShard, of Shards in all (0 means 1).
	FirstShard, LastShard, Shards int
	Log                           *slog.Logger
	Now                           func() time.Time
}

// Adapter implements chat.Adapter and chat.Listener, and http.Handler for interactions.
type Adapter struct {
	options  Options
	timers   timers
	rest     *discordgo.Session
	limits   *rateLimits
	skew     skew
	fileless *fileless
	// shards is empty when interactions come over HTTP.
	shards []*shard
	logins *logins
	roster *roster

	mu sync.Mutex
	// handler is set while Run is running.
	handler  chat.Handler
	commands []chat.Command
	// unregistered is why the commands are not registered, or nil once they are.
	unregistered error
	inFlight     int
	busy         sync.WaitGroup
}

// New makes no request.
func New(options Options) *Adapter {
	options.API = cmp.Or(options.API, "https://discord.com")
	options.Shards = max(options.Shards, 1)
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	a := &Adapter{
		options:      options,
		timers:       realTimers(),
		rest:         newSession(options),
		limits:       newRateLimits(),
		fileless:     newFileless(),
		logins:       newLogins(),
		roster:       newRoster(),
		unregistered: errStarting,
	}
	if options.PublicKey == nil {
		for id := options.FirstShard; id <= options.LastShard; id++ {
			a.shards = append(a.shards, newShard(a, id))
		}
	}
	return a
}

// Run receives interactions until the context ends. It gives up only when Discord refuses the bot for good.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	defer a.rest.Client.CloseIdleConnections()
	menus := handler.Menus()
	a.setHandler(handler, menus[0].Commands)
	defer a.busy.Wait()
	defer a.setHandler(nil, nil)

	group, ctx := errgroup.WithContext(ctx)
	for _, s := range a.shards {
		group.Go(func() error { return s.run(ctx, handler) })
	}
	if a.options.PublicKey != nil {
		group.Go(func() error { return a.callRollDaily(ctx) })
	}
	group.Go(func() error { return a.registerPatiently(ctx, menus) })
	a.reportRoster(ctx, handler)
	return group.Wait()
}

func (a *Adapter) setHandler(handler chat.Handler, commands []chat.Command) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.handler, a.commands = handler, commands
}

// spawn runs work beside the caller, and reports false if the adapter is stopped or full.
func (a *Adapter) spawn(work func(chat.Handler, []chat.Command)) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.handler == nil || a.inFlight >= mostInFlight {
		return false
	}
	handler, commands := a.handler, a.commands
	a.inFlight++
	a.busy.Go(func() {
		work(handler, commands)
		a.mu.Lock()
		defer a.mu.Unlock()
		a.inFlight--
	})
	return true
}
