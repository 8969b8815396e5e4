// Package server wires the bot to its real parts: the platforms, the store, the log and the HTTP routes.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"golang.org/x/sync/errgroup"

	"croupier/adapters/web"
	"croupier/bot"
	"croupier/bot/chat"
	"croupier/config"
)

// drainTimeout ends a shutdown within ten seconds. Whatever is cut off is in the store, for the next process.
const drainTimeout = 9 * time.Second

// ErrNoToken means that there is no platform to serve.
var ErrNoToken = errors.New("no token: set TELEGRAM_TOKEN (send /newbot to @BotFather) or DISCORD_TOKEN " +
	"(discord.com/developers/applications, then Bot, Reset Token) in the environment or in .env; `croupier play` needs none")

// UnavailableError means that a store or a port could not be had, though the settings were well formed.
type UnavailableError struct{ error }

func (e UnavailableError) Unwrap() error { return e.error }

// Options are what a server is made from.
type Options struct {
	Settings config.Config
	// Bot must have a Log. New fills in its store, senders, door, metrics, and what the settings say.
	Bot bot.Options
	// Version goes in the log.
	Version string
}

// Server is the bot with all its real parts.
type Server struct {
	options   Options
	bot       *bot.Bot
	platforms map[string]platform
	routes    *http.ServeMux
	probe     *writeProbe
	// site is nil if the live table is off.
	site *web.Site
	// listener is nil if the default address was taken and nothing depends on it.
	listener net.Listener
}

// New opens the store and the port, which Run closes.
func New(options Options) (*Server, error) {
	platforms := newPlatforms(options)
	if len(platforms) == 0 {
		return nil, ErrNoToken
	}
	if options.Bot.Now == nil {
		options.Bot.Now = time.Now
	}
	if override := options.Settings.DataOverride(); override != "" {
		options.Bot.Log.Warn(override)
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	options.Bot.Metrics = registry
	data, err := openWatched(options)
	if err != nil {
		return nil, err
	}
	listener, err := listen(options)
	if err != nil {
		return nil, UnavailableError{errors.Join(err, data.Close())}
	}

	options.Bot.Store = data
	options.Bot.Shared = options.Settings.RedisURL != ""
	options.Bot.Retention = options.Settings.Retention.Period()
	options.Bot.Contact = options.Settings.Contact
	options.Bot.PrivacyURL = options.Settings.PrivacyURL
	options.Bot.Senders = map[string]chat.Sender{}
	for name, adapter := range platforms {
		options.Bot.Senders[name] = adapter
	}
	var door *web.Door
	if options.Settings.WebURL != "" {
		door = newDoor(options, platforms)
		options.Bot.Door = door
	}
	s := &Server{
		options:   options,
		bot:       bot.New(options.Bot),
		platforms: platforms,
		probe:     &writeProbe{data: data},
		listener:  listener,
	}
	s.routes = s.newRoutes(registry)
	if door != nil {
		s.site = addSite(s.routes, web.SiteOptions{Door: door, Bot: s.bot, Log: options.Bot.Log})
	}
	return s, nil
}

// listen returns no listener and no error if the default address is taken and nothing depends on it.
func listen(options Options) (net.Listener, error) {
	listener, err := net.Listen("tcp", options.Settings.ListenAddress())
	if err != nil && needsListener(options.Settings) {
		return nil, fmt.Errorf("CROUPIER_LISTEN: %w", err)
	}
	if err != nil {
		options.Bot.Log.Warn("running without health checks or metrics; set CROUPIER_LISTEN to a free address", "error", err)
	}
	return listener, nil
}

func needsListener(settings config.Config) bool {
	return settings.Listen != "" || settings.WebURL != "" || settings.TelegramWebhook != "" || settings.DiscordPublicKey != nil
}

// Bot returns the bot that the server runs.
func (s *Server) Bot() *bot.Bot { return s.bot }

// Address returns the host and port of the HTTP routes, or "" if the server runs without them.
func (s *Server) Address() string {
	if s.listener == nil {
		return ""
	}
	return s.listener.Addr().String()
}

// Run serves until the context ends, a platform refuses the bot for good or Redis turns out to be unfit
// or another bot's, and then drains.
func (s *Server) Run(ctx context.Context) error {
	log := s.options.Bot.Log
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		s.bot.Run(ctx)
		return nil
	})
	if watched, ok := s.options.Bot.Store.(*watchedRedis); ok {
		group.Go(func() error { return watched.awaitRefusal(ctx) })
	}
	for _, adapter := range s.platforms {
		group.Go(func() error { return adapter.Run(ctx, s.bot) })
	}
	if s.site != nil {
		group.Go(func() error { return closeSite(ctx, s.site) })
	}
	if s.listener != nil {
		log.Info("listening", "address", s.Address(), "version", s.options.Version)
		group.Go(func() error { return serveHTTP(ctx, s.listener, s.routes) })
	}
	drained := make(chan error, 1)
	go func() {
		err := group.Wait()
		s.bot.Wait()
		drained <- errors.Join(err, s.options.Bot.Store.Close())
	}()
	<-ctx.Done()
	log.Info("stopping")
	select {
	case err := <-drained:
		return err
	case <-time.After(drainTimeout):
		log.Warn("stopped with work unfinished; it stays in the store")
		return nil
	}
}
