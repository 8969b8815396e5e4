package bot

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/process"
	"croupier/internal/retry"
)

const (
	// A process says every heartbeatEvery that a line of its own is up, and the others believe it for heartbeatLife.
	heartbeatEvery = 5 * time.Second
	heartbeatLife  = 8 * time.Second
	// lineCheck is how soon the others are told that a line has come up or gone down.
	lineCheck = 500 * time.Millisecond
)

func lineScope(platform, line string) state.Scope {
	return state.Scope{Community: processPrefix + "line-" + platform + "-" + line, Keys: []string{process.LeaseKey}}
}

// connectivity returns since when a place's moves have been able to reach the store without a break.
func (b *Bot) connectivity(ctx context.Context, place chat.Place) (dealer.Connectivity, error) {
	troubled := b.troubles.lastPossible(place.Community)
	listener, listens := b.options.Senders[place.Platform()].(chat.Listener)
	if !listens || listener.LineOf(place) == "" {
		return dealer.Connectivity{Since: troubled}, nil
	}
	since, err := b.lineSince(ctx, place, listener)
	return dealer.Connectivity{Down: since == 0, Since: max(since, troubled)}, err
}

// lineSince returns when a place's line came up, in this process or another, or 0 if it is down.
func (b *Bot) lineSince(ctx context.Context, place chat.Place, listener chat.Listener) (since state.Instant, err error) {
	name := listener.LineOf(place)
	for _, line := range listener.Lines() {
		if line.Name == name && !line.Since.IsZero() {
			return state.At(line.Since), nil
		}
	}
	if !b.options.Shared {
		return 0, nil
	}
	err = b.runner.Run(ctx, lineScope(place.Platform(), name), func(tx *state.Tx) error {
		if lease := process.LeaseOf(tx); lease.Holder != b.id && lease.Until > tx.Now {
			since = lease.Since
		}
		return nil
	})
	return since, err
}

// heartbeats is what this process last told the others of each of its lines.
type heartbeats struct {
	mu   sync.Mutex
	last map[string]heartbeat
}

// heartbeat says that a line has been up since some time, or with 0 that it is down.
type heartbeat struct{ since, sent state.Instant }

func (b *Bot) keepSendingHeartbeats(ctx context.Context) {
	for b.options.Shared && retry.Sleep(ctx, lineCheck) {
		b.sendHeartbeats(ctx)
	}
}

// sendHeartbeats lets the other processes, any of which may serve a table's timer, know who can be heard.
func (b *Bot) sendHeartbeats(ctx context.Context) {
	if !b.options.Shared {
		return
	}
	b.heartbeats.mu.Lock()
	defer b.heartbeats.mu.Unlock()
	for platform, sender := range b.options.Senders {
		if listener, listens := sender.(chat.Listener); listens {
			for _, line := range listener.Lines() {
				b.sendHeartbeat(ctx, lineScope(platform, line.Name), state.At(line.Since))
			}
		}
	}
}

func (b *Bot) sendHeartbeat(ctx context.Context, scope state.Scope, since state.Instant) {
	now := state.At(b.options.Now())
	last := b.heartbeats.last[scope.Community]
	if since == last.since && (since == 0 || last.sent.Within(heartbeatEvery, now)) {
		return
	}
	err := b.runner.Run(ctx, scope, func(tx *state.Tx) error {
		// A line that is down here may be up in the process that has taken it over.
		if lease := process.LeaseOf(tx); since != 0 || lease.Holder == b.id {
			*lease = process.Lease{Holder: b.id, Until: tx.Now.Add(heartbeatLife), Since: since}
		}
		return nil
	})
	if err != nil {
		b.complaints.log(slog.LevelDebug, "could not tell the other processes of a line", err)
		return
	}
	b.heartbeats.last[scope.Community] = heartbeat{since: since, sent: now}
}
