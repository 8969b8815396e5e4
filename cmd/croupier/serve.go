package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"croupier/adapters/discord"
	"croupier/adapters/telegram"
	"croupier/bot"
	"croupier/bot/chat"
	"croupier/config"
)

// drainTimeout ends a shutdown within ten seconds. Whatever is cut off is in the store, for the next process.
const drainTimeout = 9 * time.Second

var errNoToken = errors.New("no token: set TELEGRAM_TOKEN (send /newbot to @BotFather) or DISCORD_TOKEN " +
	"(discord.com/developers/applications, then Bot, Reset Token) in the environment or in .env; `croupier play` needs none")

func (p process) serveCommand() *cobra.Command {
	command := &cobra.Command{Use: "serve", Short: "Run the bot on every platform that has a token", Args: cobra.NoArgs}
	return p.configured(command, func(command *cobra.Command, settings config.Config, _ []string) error {
		s, err := newServer(settings, bot.Options{Log: newLog(p.stderr, settings)})
		if err != nil {
			return err
		}
		return failed(s.run(command.Context()))
	})
}

// platform is an adapter that can also take deliveries over HTTP.
type platform interface {
	chat.Adapter
	http.Handler
	Ready() bool
}

// server is the bot with all its real parts.
type server struct {
	options   bot.Options
	bot       *bot.Bot
	platforms map[string]platform
	routes    http.Handler
	// listener is nil if the default address was taken and nothing depends on it.
	listener net.Listener
}

func newDiscord(settings config.Config, log *slog.Logger, now func() time.Time) *discord.Adapter {
	shards := settings.DiscordShards
	return discord.New(discord.Options{
		Token: settings.DiscordToken, API: settings.DiscordAPI, PublicKey: settings.DiscordPublicKey,
		FirstShard: shards.First, LastShard: shards.Last, Shards: shards.Total, Log: log, Now: now,
	})
}

func newTelegram(settings config.Config, log *slog.Logger) *telegram.Adapter {
	return telegram.New(telegram.Options{
		Token: settings.TelegramToken, API: settings.TelegramAPI, Webhook: settings.TelegramWebhook, Secret: settings.TelegramSecret,
		Shared: settings.RedisURL != "", Log: log,
	})
}

// newServer fills in the store, the senders and the metrics of the options.
func newServer(settings config.Config, options bot.Options) (*server, error) {
	s := &server{platforms: map[string]platform{}}
	if settings.DiscordToken != "" {
		s.platforms[discord.Platform] = newDiscord(settings, options.Log, options.Now)
	}
	if settings.TelegramToken != "" {
		s.platforms[telegram.Platform] = newTelegram(settings, options.Log)
	}
	if len(s.platforms) == 0 {
		return nil, errNoToken
	}
	var err error
	if options.Store, err = openStore(settings); err != nil {
		return nil, err
	}
	if s.listener, err = net.Listen("tcp", cmp.Or(settings.Listen, config.DefaultListen)); err != nil {
		if settings.Listen != "" || settings.TelegramWebhook != "" || settings.DiscordPublicKey != nil {
			return nil, failure{errors.Join(fmt.Errorf("CROUPIER_LISTEN: %w", err), options.Store.Close())}
		}
		options.Log.Warn("running without health checks or metrics; set CROUPIER_LISTEN to a free address", "error", err)
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	options.Metrics, options.Senders = registry, map[string]chat.Sender{}
	for name, adapter := range s.platforms {
		options.Senders[name] = adapter
	}
	s.options, s.bot = options, bot.New(options)
	s.routes = s.newRoutes(registry)
	return s, nil
}

// run serves until the context ends or a platform refuses the bot for good, and then drains.
func (s *server) run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		s.bot.Run(ctx)
		return nil
	})
	for _, adapter := range s.platforms {
		group.Go(func() error { return adapter.Run(ctx, s.bot) })
	}
	if s.listener != nil {
		s.options.Log.Info("listening", "address", s.listener.Addr().String(), "version", currentVersion())
		group.Go(func() error { return serveHTTP(ctx, s.listener, s.routes) })
	}
	drained := make(chan error, 1)
	go func() {
		err := group.Wait()
		s.bot.Wait()
		drained <- errors.Join(err, s.options.Store.Close())
	}()
	<-ctx.Done()
	s.options.Log.Info("stopping")
	select {
	case err := <-drained:
		return err
	case <-time.After(drainTimeout):
		s.options.Log.Warn("stopped with work unfinished; it stays in the store")
		return nil
	}
}
