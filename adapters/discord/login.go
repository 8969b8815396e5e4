package discord

import (
	"context"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/adapters/internal/platform"
)

const (
	// loginSpacing is Discord's five seconds, and one more for the time that a socket takes to open.
	loginSpacing = 6 * time.Second
	// spareLogins are never used, because Discord resets the token of a bot that runs out.
	spareLogins = 10
	// rationRecheck bounds a wait for the refill, in case that comes early.
	rationRecheck = 10 * time.Minute
)

// Ration is the day's allowance of logins to the gateway.
type Ration struct {
	Left, Total int
	RefillIn    time.Duration
	// Spent says that the bot will not log in before the refill.
	Spent bool
	// Pause is how long the bot waits before each login, to make a low ration last.
	Pause time.Duration
}

// leaser is the part of chat.Peers that a login needs.
type leaser interface {
	Lease(ctx context.Context, name string, length time.Duration) (held bool, err error)
}

// logins has this process's shards take turns at logging in.
type logins struct {
	// turn is held while a shard waits for its login, and guards last.
	turn chan struct{}
	// last holds the latest login of each group of shards that may not log in together.
	last map[int]time.Time
	// shortage is how the ration is holding logins up, or nil.
	shortage platform.Latest[error]
}

func newLogins() *logins { return &logins{turn: make(chan struct{}, 1), last: map[int]time.Time{}} }

func (a *Adapter) askForGateway(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	return get[discordgo.GatewayBotResponse](ctx, a, "gateway/bot")
}

func (a *Adapter) rationOf(offer discordgo.GatewayBotResponse) Ration {
	limit := offer.SessionStartLimit
	ration := Ration{Left: limit.Remaining, Total: limit.Total, RefillIn: time.Duration(limit.ResetAfter) * time.Millisecond}
	// Every shard, in whichever process, may be about to use one that is still counted here.
	usable := ration.Left - spareLogins - a.options.Shards
	switch {
	case usable <= 0:
		ration.Spent = true
	case ration.Left < ration.Total/2:
		ration.Pause = ration.RefillIn / time.Duration(usable)
	}
	return ration
}

// awaitLogin returns the gateway's address once a shard may log in. Discord itself keeps the count, so it
// holds across processes and restarts.
func (a *Adapter) awaitLogin(ctx context.Context, peers leaser, shard int) (string, error) {
	select {
	case a.logins.turn <- struct{}{}:
		defer func() { <-a.logins.turn }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	offer, err := a.awaitRation(ctx)
	if err != nil {
		return "", err
	}
	concurrency := max(offer.SessionStartLimit.MaxConcurrency, 1)
	shardsInGroup := (a.options.Shards + concurrency - 1) / concurrency
	a.awaitSpacing(ctx, peers, shard%concurrency, shardsInGroup)
	return offer.URL, ctx.Err()
}

// awaitRation waits for as long as the ration is spent, or takes one pause if it is low.
func (a *Adapter) awaitRation(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	defer a.logins.shortage.Set(nil)
	for paused := false; ; paused = true {
		offer, err := a.askForGateway(ctx)
		if err != nil {
			return offer, err
		}
		var pause time.Duration
		var shortage string
		switch ration := a.rationOf(offer); {
		case ration.Spent:
			pause = min(max(ration.RefillIn, loginSpacing), rationRecheck)
			shortage = "the day's ration of logins is spent until " + a.timeIn(ration.RefillIn)
		case ration.Pause > 0 && !paused:
			pause = ration.Pause
			shortage = "the day's ration of logins is low, so the next is at " + a.timeIn(pause)
		default:
			return offer, nil
		}
		a.options.Log.Warn("waiting to log in to Discord", "reason", shortage)
		a.logins.shortage.Set(plainError(shortage))
		if !a.timers.sleep(ctx, pause) {
			return offer, ctx.Err()
		}
	}
}

func (a *Adapter) timeIn(wait time.Duration) string {
	return a.options.Now().Add(wait).UTC().Format("15:04 MST")
}

// awaitSpacing keeps apart the logins of a group of shards. A lease does the same across processes and restarts.
// The wait for it is bounded, since a store in trouble must not keep the bot from connecting.
func (a *Adapter) awaitSpacing(ctx context.Context, peers leaser, group, shardsInGroup int) {
	if elapsed := a.options.Now().Sub(a.logins.last[group]); elapsed < loginSpacing {
		a.timers.sleep(ctx, loginSpacing-max(elapsed, 0))
	}
	for waits := 0; ; waits++ {
		held, err := peers.Lease(ctx, fmt.Sprint("discord-login-", group), loginSpacing)
		if held || err != nil || waits == shardsInGroup || !a.timers.sleep(ctx, loginSpacing) {
			break
		}
	}
	a.logins.last[group] = a.options.Now()
}
