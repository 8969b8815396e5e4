// Package discord connects the bot to Discord, through the gateway or an HTTP interactions endpoint.
//
// A command or a press arrives as an interaction, from a shard (dispatch.go) or over HTTP (endpoint.go). Either hands
// it to an exchange (exchange.go), which makes a chat.Request of it (request.go), calls the bot, and answers through
// the interaction's token (callback.go). Whatever else the bot shows goes to the channel through Put (put.go).
//
// The library, discordgo, builds and sends each REST request and upload, checks the endpoint's signatures, works out
// permissions, and supplies the constants and most types. The rest is ours, because at v0.28.1 it falls short:
//   - Its gateway ends a session before it tries to resume, and logs in again outside any ration (gateway.go, login.go).
//   - Its rate limiter never frees a bucket, and its retries ignore contexts and repeat POSTs (ratelimit.go, rest.go).
//   - It predates Components V2, nonces and user installs (message.go, commands.go), and cannot decode an interaction
//     whose message has the newer components (interaction.go).
package discord

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"croupier/adapters/internal/platform"
	"croupier/bot/chat"
)

// Platform starts the id of every Discord community.
const Platform = "discord"

// maxInFlight bounds the updates being handled. More are dropped, and Discord tells their users.
const maxInFlight = 4096

// Options say how to reach Discord.
type Options struct {
	Token string
	// API is a scheme and host, or empty for Discord's own.
	API string
	// PublicKey, if set, has interactions come to ServeHTTP and leaves the gateway unused.
	PublicKey ed25519.PublicKey
	// This process runs the gateway shards from FirstShard to LastShard, of Shards in all (0 means 1).
	FirstShard, LastShard, Shards int
	// Log may be nil, to log nothing.
	Log *slog.Logger
	// Now is the bot's clock, or nil for the system's.
	Now func() time.Time
}

// Adapter implements chat.Adapter, chat.Listener and chat.Remover, and http.Handler for interactions.
type Adapter struct {
	options     Options
	timers      timers
	rest        *discordgo.Session
	transport   *http.Transport
	limits      *rateLimits
	skew        platform.Skew
	pictureBans platform.PictureBans
	// pictureRefusal is why a post last went without its picture.
	pictureRefusal platform.Latest[error]
	// shards is empty when interactions come over HTTP.
	shards []*shard
	logins *logins
	roster *roster
	// unregistered is why the commands are not registered, or nil once they are.
	unregistered platform.Latest[error]

	mu sync.Mutex
	// handler is set while Run is running.
	handler  chat.Handler
	commands []chat.Command
	inFlight int
	// busy counts the goroutines that Run waits for before it returns.
	busy sync.WaitGroup
}

// New returns an adapter that has not yet asked Discord for anything.
func New(options Options) *Adapter {
	options.API = cmp.Or(options.API, "https://discord.com")
	options.Shards = max(options.Shards, 1)
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	if options.Now == nil {
		options.Now = time.Now
	}
	a := &Adapter{
		options:     options,
		timers:      realTimers(),
		rest:        newRESTClient(options.Token),
		transport:   platform.NewTransport(pingAfter),
		limits:      newRateLimits(),
		pictureBans: platform.NewPictureBans(options.Now),
		logins:      newLogins(),
		roster:      newRoster(),
	}
	a.unregistered.Set(errStarting)
	if options.PublicKey == nil {
		for id := options.FirstShard; id <= options.LastShard; id++ {
			a.shards = append(a.shards, newShard(a, id))
		}
	}
	return a
}

// Run receives interactions until the context ends. It gives up only when Discord refuses the bot for good.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	defer a.transport.CloseIdleConnections()
	menus := handler.Menus()
	// The commands that an earlier release registered may arrive until the new list has replaced them.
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
	group.Go(func() error { return a.keepRegistering(ctx, menus) })
	a.reportRoster(ctx, handler)
	return group.Wait()
}

func (a *Adapter) setHandler(handler chat.Handler, commands []chat.Command) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.handler, a.commands = handler, commands
}

// accept starts to answer an interaction, and reports false if the adapter is stopped or full.
// The endpoint is nil for one that came through the gateway.
func (a *Adapter) accept(i *interaction, endpoint chan<- response) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.handler == nil || a.inFlight >= maxInFlight {
		return false
	}
	handler, commands := a.handler, a.commands
	a.inFlight++
	a.busy.Go(func() {
		x := &exchange{adapter: a, interaction: i, endpoint: endpoint}
		x.run(handler, commands)
		a.mu.Lock()
		defer a.mu.Unlock()
		a.inFlight--
	})
	return true
}
