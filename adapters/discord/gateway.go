package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"croupier/bot/chat"
	"croupier/internal/retry"
)

const (
	openTimeout = 20 * time.Second
	// steadyAfter is how long a connection must last for the next attempt to be prompt.
	steadyAfter = time.Minute
	// justJoined tells a new server from those that Discord lists on every connection.
	justJoined = 10 * time.Minute
)

// identifyBudget rations logins: Discord takes one in five seconds, and resets the token after 1,000 in a day.
type identifyBudget struct{ spacing, daily *rate.Limiter }

func newIdentifyBudget(shards int) identifyBudget {
	return identifyBudget{rate.NewLimiter(rate.Every(5*time.Second), 1), rate.NewLimiter(rate.Every(2*time.Minute), 20+shards)}
}

// supervise keeps one shard connected, with a fresh session each time. The library's own reconnection
// would retry for ever on a close code that means never.
func (a *Adapter) supervise(ctx context.Context, shard int, budget identifyBudget, applicationIDs chan<- string) error {
	for backoff := (retry.Backoff{Most: 2 * time.Minute}); budget.daily.Wait(ctx) == nil && budget.spacing.Wait(ctx) == nil; {
		started := time.Now()
		err := tokenError(a.connect(ctx, shard, applicationIDs))
		closed, _ := errors.AsType[*websocket.CloseError](err)
		switch {
		case ctx.Err() != nil:
		case errors.Is(err, ErrBadToken), closed != nil && closed.Code == 4004:
			return ErrBadToken
		case closed != nil && closed.Code >= 4010 && closed.Code <= 4014:
			return fmt.Errorf("the Discord gateway refused shard %d of %d for good: %w", shard, a.options.Shards, err)
		case time.Since(started) > steadyAfter:
			a.options.Log.Info("reconnecting to the Discord gateway", "shard", shard)
			backoff.Reset()
		default:
			a.options.Log.Warn("lost the Discord gateway; trying again", "shard", shard, "error", err)
			// Processes that collided at login must not collide again.
			backoff.Wait(ctx, rand.N(8*time.Second))
		}
	}
	return nil
}

// connect returns when the connection is lost or the context ends.
func (a *Adapter) connect(ctx context.Context, shard int, applicationIDs chan<- string) error {
	session := a.newSession(a.rest.Client)
	session.ShardID, session.ShardCount, session.SyncEvents = shard, a.options.Shards, true
	session.Identify.Intents = discordgo.IntentsGuilds

	// Open has no deadline and can deadlock, so it is abandoned, if need be, by closing its socket.
	alive, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	defer hangUp()
	session.Dialer = &websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: openTimeout, NetDial: func(network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(alive, network, address)
		if err == nil {
			context.AfterFunc(alive, func() { _ = conn.Close() })
		}
		return conn, err
	}}
	lost := make(chan struct{})
	reportLoss := sync.OnceFunc(func() { close(lost) })
	session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { reportLoss() })
	var ready atomic.Bool
	session.AddHandler(func(*discordgo.Session, *discordgo.Ready) { ready.Store(true) })
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) { a.receive(event, applicationIDs) })

	opened := make(chan error, 1)
	go func() { opened <- session.Open() }()
	select {
	case <-ctx.Done():
		return nil
	case <-time.After(openTimeout):
		return errors.New("the gateway did not finish its greeting")
	case err := <-opened:
		// Told that its session is invalid, the library would log in again and again, outside the budget.
		if err != nil || !ready.Load() {
			return cmp.Or(err, errors.New("the gateway did not accept the login"))
		}
	}
	a.connected.Add(1)
	defer a.connected.Add(-1)
	select {
	case <-ctx.Done():
		return session.Close()
	case <-lost:
		return errors.New("the connection closed")
	}
}

// receive runs on the goroutine that reads the socket, so it only hands work on.
func (a *Adapter) receive(event *discordgo.Event, applicationIDs chan<- string) {
	var i interaction
	switch data := event.Struct.(type) {
	case *discordgo.Ready:
		select {
		case applicationIDs <- cmp.Or(data.Application, &discordgo.Application{}).ID:
		default:
		}
	case *discordgo.GuildCreate:
		if data.Guild != nil && a.options.Now().Sub(data.JoinedAt) < justJoined {
			place := chat.Place{Community: Platform + ":" + data.ID, Chat: greetingChannel(data.Guild)}
			request := chat.Request{Event: chat.Joined, Place: place, Locale: data.PreferredLocale}
			a.spawn(func(handler chat.Handler, _ []chat.Command) { handler.Handle(context.Background(), request) })
		}
	case *discordgo.InteractionCreate:
		if json.Unmarshal(event.RawData, &i) == nil && i.answerable() {
			a.spawn(func(handler chat.Handler, commands []chat.Command) {
				a.converse(&i, handler, commands, func(first response) { a.callBack(&i, first) })
			})
		}
	}
}

// greetingChannel is where the server welcomes people, or else its top text channel.
func greetingChannel(guild *discordgo.Guild) string {
	var top *discordgo.Channel
	for _, channel := range guild.Channels {
		if channel != nil && channel.Type == discordgo.ChannelTypeGuildText && (top == nil || channel.Position < top.Position) {
			top = channel
		}
	}
	return cmp.Or(guild.SystemChannelID, cmp.Or(top, &discordgo.Channel{}).ID)
}
