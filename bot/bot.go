// Package bot is Croupier apart from its platforms and its storage. Each request is one transaction;
// what must be sent, and when a table times out, is stored by that transaction and acted on by Run.
package bot

import (
	"crypto/rand"
	"log/slog"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/prometheus/client_golang/prometheus"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/live"
	"croupier/bot/internal/module"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/ops"
	"croupier/bot/internal/process"
	"croupier/bot/internal/process/peers"
	"croupier/bot/internal/process/sender"
	"croupier/games/cards"
	"croupier/internal/limiter"
	"croupier/store"
)

// Options are the parts that a Bot is made of. Each may be left out.
type Options struct {
	// Store is nil for a bot that remembers nothing, which is enough for the shell's commands.
	Store store.Store
	// Senders are keyed by platform name.
	Senders map[string]chat.Sender
	// Log and Metrics are nil for none.
	Log     *slog.Logger
	Metrics prometheus.Registerer
	// Now is nil for the real clock.
	Now func() time.Time
	// Cards seeds the shoes, by default from crypto/rand.
	Cards cards.Source
	// Shared says that other processes use the same store.
	Shared bool
	// Retention is how long a community's data outlasts the bot's removal from it. Zero keeps it for good.
	Retention time.Duration
	// Door, if set, turns the live page on.
	Door chat.Door
	// Contact is how players reach the operator, and PrivacyURL is the operator's policy. /privacy shows them.
	Contact    string
	PrivacyURL string
	// Unlimited turns off the command rate and the guard against double taps.
	Unlimited bool
}

// Bot handles requests. It implements chat.Handler and is safe for concurrent use.
type Bot struct {
	*Data
	chat.Peers

	options Options
	modules *module.Set
	// id names this process to the others.
	id          string
	process     *process.Process
	communities *process.Communities
	jobs        *process.Scheduler
	pools       map[command.Effort]*process.Pool
	stops       process.Stops
	outages     *process.Outages
	clock       *process.ClockWatch
	lines       *peers.Lines
	sender      *sender.Sender
	hub         *live.Hub
	commands    *limiter.Limiter
	// languages lets the bot apologize in the right language when it cannot read the store.
	languages *lru.Cache[string, lastSpoken]
}

var (
	_ chat.Handler     = (*Bot)(nil)
	_ chat.LiveHandler = (*Bot)(nil)
	_ chat.Sifter      = (*Bot)(nil)
	_ chat.Suggester   = (*Bot)(nil)
)

func withDefaults(options Options) Options {
	if options.Store == nil {
		options.Store = state.EmptyStore{}
	}
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Cards.NewSeed == nil {
		options.Cards.NewSeed = func() (seed cards.Seed) {
			rand.Read(seed[:])
			return seed
		}
	}
	return options
}

// New assembles a bot. Nothing is posted and no table times out until Run or Settle is called.
func New(options Options) *Bot {
	options = withDefaults(options)
	offered := *modules.Get()
	offered.Commands = offered.Commands.RunBy(command.Operator{Contact: options.Contact, PrivacyURL: options.PrivacyURL, HasLivePage: options.Door != nil})
	b := &Bot{
		options:   options,
		modules:   &offered,
		id:        rand.Text(),
		process:   process.New(options.Now, options.Log, options.Metrics),
		outages:   process.NewOutages(options.Now),
		commands:  limiter.New(commandRate, commandBurst),
		languages: process.NewCache[lastSpoken](),
	}
	announcer := ""
	if options.Door != nil && options.Shared {
		announcer = b.id
	}
	b.communities = process.NewCommunities(state.Options{
		Store:     options.Store,
		Schema:    b.modules.WithLimits(b.limits),
		Now:       options.Now,
		Source:    options.Cards,
		Wake:      func(jobs ...store.Job) { b.jobs.Wake(jobs...) },
		Failed:    b.outages.Note,
		Rewound:   func() { b.clock.FoundAhead() },
		Door:      options.Door,
		Committed: b.publish,
		Announcer: announcer,
	})
	records := peers.Records{Runner: b.communities.Runner, ID: b.id}
	b.Peers = records
	b.stops = process.Stops{Peers: records, Now: options.Now}
	b.Data = ops.New(b.process, b.communities, options.Cards)
	b.lines = &peers.Lines{Records: records, Senders: options.Senders, Shared: options.Shared}
	b.sender = sender.New(b.process, b.communities, options.Senders)
	b.clock = &process.ClockWatch{Process: b.process, Communities: b.communities, WentBack: b.sender.Resume}
	b.jobs = b.process.NewScheduler(b.claim, b.lanes())
	b.pools = newPools(b.process)
	b.hub = b.newHub()
	return b
}
