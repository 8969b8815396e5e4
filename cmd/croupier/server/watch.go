package server

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"croupier/config"
	"croupier/store"
	"croupier/store/redis"
)

const (
	watchEvery = 5 * time.Second
	// watchTimeout leaves a claim its time when one master of a Cluster hangs.
	watchTimeout = time.Second
	// startTimeout is how long a start waits for Redis, before it goes on and leaves the checks to the first claim.
	startTimeout = 3 * time.Second
)

// watchedRedis checks, as it claims jobs, that the data is still there and still this bot's. It also lets a restore know of it.
type watchedRedis struct {
	*redis.Store
	own       []redis.Owner
	volatile  bool
	log       *slog.Logger
	emptyings prometheus.Counter
	// refusals receives the error that must stop the server.
	refusals chan error
	// leave ends this process's signs of life.
	leave func()

	mu       sync.Mutex
	tripwire *redis.Tripwire
	// admitted says that Redis has been seen to be fit to serve on, and the data to be this bot's.
	admitted  bool
	checkedAt time.Time
}

// openWatched opens the store, and puts a watch on it if it is Redis. Only a refusal by Redis is an error, since one
// that is down may come up later.
func openWatched(options Options) (Store, error) {
	if options.Settings.RedisURL == "" {
		return OpenStore(options.Settings)
	}
	data, err := openRedis(options.Settings)
	if err != nil {
		return nil, err
	}
	w := &watchedRedis{
		Store:    data,
		own:      accounts(options.Settings),
		log:      options.Bot.Log,
		volatile: options.Settings.RedisVolatile,
		refusals: make(chan error, 1),
		tripwire: data.Tripwire(),
		emptyings: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "croupier_store_emptied_total",
			Help: "Times that Redis was seen to have lost its data.",
		}),
	}
	options.Bot.Metrics.MustRegister(w.emptyings)
	ctx, cancel := context.WithTimeout(context.Background(), startTimeout)
	defer cancel()
	// A restore announces itself before it looks for a serve, and a serve does likewise, so one of them gives way.
	// Signs of life that fail now are tried again every second.
	w.leave, _ = data.Announce(ctx, redis.Serving)
	if err := w.check(ctx, options.Bot.Now()); isRefusal(err) {
		return nil, UnavailableError{errors.Join(err, w.Close())}
	}
	if w.admitted {
		w.warnOfSetUp(ctx, options.Settings)
	}
	return w, nil
}

func (w *watchedRedis) warnOfSetUp(ctx context.Context, settings config.Config) {
	if tokenless, _ := CheckOwner(ctx, w.Store, settings); len(tokenless) > 0 {
		w.log.Warn("this process lacks one of the bot's tokens, and will delay that platform's posts if another process serves it", "platforms", tokenless)
	}
	if masters, _ := w.Durability(ctx); !w.volatile && slices.ContainsFunc(masters, redis.Durability.Unknown) {
		w.log.Warn("Redis does not show whether it keeps its data through a crash; make sure of that with its provider")
	}
	if err := w.CheckPubSub(ctx); err != nil {
		w.log.Warn("Redis's Pub/Sub cannot be used, so timers are polled at about 1,000 commands a second", "error", err)
	}
}

// Close ends the signs of life only now, since a serve still writes while it drains.
func (w *watchedRedis) Close() error {
	w.leave()
	return w.Store.Close()
}

// Claim takes no job until the process has been admitted.
func (w *watchedRedis) Claim(ctx context.Context, now time.Time, lease time.Duration, limit int) ([]store.Job, time.Time, error) {
	if err := w.checkIfDue(ctx, now); err != nil {
		return nil, time.Time{}, err
	}
	return w.Store.Claim(ctx, now, lease, limit)
}

func (w *watchedRedis) checkIfDue(ctx context.Context, now time.Time) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.admitted && now.Sub(w.checkedAt).Abs() < watchEvery {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, watchTimeout)
	defer cancel()
	err := w.check(ctx, now)
	if isRefusal(err) {
		select {
		case w.refusals <- err:
		default:
		}
	}
	return err
}

// check returns why jobs may not be claimed. Once the bot is admitted, an outage is left for the claim to report.
func (w *watchedRedis) check(ctx context.Context, now time.Time) error {
	w.checkedAt = now
	if !w.admitted {
		if err := checkFitToServe(ctx, w.Store, w.volatile); err != nil {
			return err
		}
	}
	err := w.UpdateOwners(ctx, func(owners []redis.Owner) ([]redis.Owner, error) { return admit(owners, w.own) })
	if err == nil {
		w.admitted = true
	} else if errors.Is(err, errOtherBot) {
		w.admitted = false
	}
	if !w.admitted {
		return err
	}
	emptied, err := w.tripwire.Check(ctx, now)
	if emptied {
		w.emptyings.Inc()
		w.log.Error("Redis has lost its data, and players are starting again with new wallets; " +
			"it was flushed, or restarted without appendonly yes. To get the data back, stop every serve and run `croupier restore --force`")
	}
	if err != nil {
		w.log.Debug("could not check that Redis still has its data", "error", err)
	}
	return nil
}

// awaitRefusal returns an error if it turns out, before the context ends, that this process must not serve.
func (w *watchedRedis) awaitRefusal(ctx context.Context) error {
	select {
	case err := <-w.refusals:
		return err
	case <-ctx.Done():
		return nil
	}
}
