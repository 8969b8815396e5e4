// Package bot is Croupier apart from its platforms and its storage. Each request is one transaction;
// what must be sent, and when a table times out, is stored by that transaction and acted on by Run.
package bot

import (
	"context"
	"crypto/rand"
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/live"
	"croupier/bot/internal/module"
	"croupier/bot/internal/modules"
	"croupier/games/cards"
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
	options  Options
	modules  *module.Set
	runner   *state.Runner
	metrics  *metrics
	activity *activity
	jobs     *scheduler
	hub      *live.Hub
	// gates are keyed by platform name.
	gates map[string]*gate
	// Each length of work has its own pool, so that a hint never waits for a martingale or a simulation.
	pools      map[command.Effort]*pool
	memory     *memory
	complaints *complaints
	troubles   *troubles
	heartbeats heartbeats
	clock      clockWatch
	// id names this process as the holder of a lease.
	id string
	// stopping ends when slow work should wrap up.
	stopping context.Context
	stop     context.CancelFunc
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
	offered.Commands = offered.Commands.RunBy(command.Operator{Contact: options.Contact, PrivacyURL: options.PrivacyURL})
	b := &Bot{
		options:    options,
		modules:    &offered,
		metrics:    newMetrics(options.Metrics),
		activity:   newActivity(),
		memory:     newMemory(),
		id:         rand.Text(),
		gates:      map[string]*gate{},
		heartbeats: heartbeats{last: map[string]heartbeat{}},
		complaints: newComplaints(options.Log, options.Now),
		troubles:   newTroubles(options.Now),
	}
	b.stopping, b.stop = context.WithCancel(context.Background())
	for platform, sender := range options.Senders {
		b.gates[platform] = newGate(func() float64 { return sender.Limits().PerSecond })
	}
	b.pools = newPools(b.activity)
	b.jobs = newScheduler(b)
	b.hub = b.newHub()
	announcer := ""
	if options.Door != nil && options.Shared {
		announcer = b.id
	}
	b.runner = state.NewRunner(state.Options{
		Store:     options.Store,
		Schema:    b.modules.WithLimits(b.limits),
		Now:       options.Now,
		Source:    options.Cards,
		Wake:      b.jobs.wake,
		Failed:    b.troubles.noteFailure,
		Rewound:   b.foundAhead,
		Door:      options.Door,
		Committed: b.publish,
		Announcer: announcer,
	})
	return b
}
