// Package bot is Croupier apart from its platforms and its storage. Each request is one transaction;
// what must be sent, and when a table times out, is stored by that transaction and acted on by Run.
package bot

import (
	"context"
	"crypto/rand"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"croupier/bot/chat"
	"croupier/bot/internal/state"
	"croupier/games/cards"
	"croupier/store"
)

// Options are the parts that a Bot is made of. Each may be left out.
type Options struct {
	// Store is nil for a bot that remembers nothing, which is enough for the shell's commands.
	Store store.Store
	// Senders are keyed by platform name.
	Senders map[string]chat.Sender
	Log     *slog.Logger
	Metrics prometheus.Registerer
	Now     func() time.Time
	Cards   cards.Source
	// Unlimited turns off the command rate and the guard against double taps.
	Unlimited bool
}

// Bot handles requests. It implements chat.Handler and is safe for concurrent use.
type Bot struct {
	options  Options
	runner   *state.Runner
	metrics  *metrics
	activity *activity
	jobs     *scheduler
	// analyses is for work of up to a second, and simulations for longer, so that a hint never waits for one.
	analyses, simulations *pool
	memory                *memory
	judging               sync.Mutex
	// id names this process as the holder of a lease.
	id string
	// stopping ends when slow work should wrap up.
	stopping context.Context
	stop     context.CancelFunc
}

// New assembles a bot.
func New(options Options) *Bot {
	if options.Store == nil {
		options.Store = nowhere{}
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
	b := &Bot{options: options, metrics: newMetrics(options.Metrics), activity: newActivity(), memory: newMemory(), id: rand.Text()}
	b.stopping, b.stop = context.WithCancel(context.Background())
	cores := runtime.GOMAXPROCS(0)
	b.analyses, b.simulations = newPool(b.activity, max(2, cores), 256, 8), newPool(b.activity, max(1, cores/2), 12*max(1, cores/2), 1)
	b.jobs = newScheduler(b)
	b.runner = state.NewRunner(options.Store, options.Now, options.Cards, b.jobs.wake)
	return b
}

// Commands describes the commands to an adapter.
func (*Bot) Commands() []chat.Command { return Commands() }

const leasePrefix = "lease:"

// Lease takes or renews a lease that expires by itself. A length of 0 gives it up.
func (b *Bot) Lease(ctx context.Context, name string, length time.Duration) (held bool, err error) {
	err = b.runner.Run(ctx, state.Work{Community: leasePrefix + name, Keys: []string{state.LeaseKey}}, func(tx *state.Tx) error {
		lease := tx.Lease()
		if held = lease.Holder == b.id || lease.Until <= tx.Now; held {
			lease.Holder, lease.Until = b.id, tx.Now.Add(length)
		}
		return nil
	})
	return held && err == nil, err
}

// Ready reports whether the store answers.
func (b *Bot) Ready(ctx context.Context) error {
	_, err := b.options.Store.Load(ctx, leasePrefix+"ready", 0, []string{state.LeaseKey})
	return err
}

// nowhere is a store that is always empty, as far as a transaction can tell.
type nowhere struct{ store.Store }

func (nowhere) Commit(context.Context, store.Change) error { return nil }

func (nowhere) Load(_ context.Context, _ string, _ store.ActionID, keys []string) (store.Snapshot, error) {
	return store.Snapshot{Values: make([][]byte, len(keys))}, nil
}
