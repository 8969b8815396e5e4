// Package discord connects the bot to Discord, through the gateway or an HTTP interactions endpoint.
package discord

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"croupier/bot/chat"
	"croupier/internal/retry"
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

// Adapter implements chat.Adapter, and http.Handler for interactions.
type Adapter struct {
	options Options
	rest    *discordgo.Session
	// requests keeps this process under the global limit, from which interactions are exempt.
	requests  *rate.Limiter
	connected atomic.Int64

	mu sync.Mutex
	// handler is set while Run is running.
	handler  chat.Handler
	commands []chat.Command
	inFlight int
	busy     sync.WaitGroup
}

// New makes no request.
func New(options Options) *Adapter {
	options.API, options.Shards = cmp.Or(options.API, "https://discord.com"), max(options.Shards, 1)
	if options.Now == nil {
		options.Now = time.Now
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	a := &Adapter{options: options, requests: rate.NewLimiter(40, 8)}
	a.rest = a.newSession(&http.Client{Timeout: 8 * time.Second, Transport: rehost{options.API, transport}})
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
	applicationIDs := make(chan string, 1)
	if a.options.PublicKey != nil {
		applicationIDs <- ""
	} else {
		budget := newIdentifyBudget(a.options.LastShard - a.options.FirstShard + 1)
		for shard := a.options.FirstShard; shard <= a.options.LastShard; shard++ {
			group.Go(func() error { return a.supervise(ctx, shard, budget, applicationIDs) })
		}
	}
	group.Go(func() error {
		select {
		case applicationID := <-applicationIDs:
			if err := a.registerPatiently(ctx, applicationID, menus); err != nil {
				return err
			}
			<-ctx.Done()
		case <-ctx.Done():
		}
		return nil
	})
	return group.Wait()
}

func (a *Adapter) registerPatiently(ctx context.Context, applicationID string, menus []chat.Menu) error {
	for backoff := (retry.Backoff{Most: 5 * time.Minute}); ; {
		err := a.register(ctx, applicationID, menus)
		if err == nil || errors.Is(err, ErrBadToken) {
			return err
		}
		if ctx.Err() == nil {
			a.options.Log.Warn("could not register the slash commands; trying again", "error", err)
		}
		if !backoff.Wait(ctx, retryAfter(err)) {
			return nil
		}
	}
}

// Ready returns why interactions cannot arrive, or nil.
func (a *Adapter) Ready() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	everyShard := int(a.connected.Load()) > a.options.LastShard-a.options.FirstShard
	if a.handler == nil || a.options.PublicKey == nil && !everyShard {
		return errors.New("not connected")
	}
	return nil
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
