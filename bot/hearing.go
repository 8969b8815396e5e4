package bot

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/state"
	"croupier/internal/retry"
)

const (
	// A process says every heartbeat that a line of its own is up, and the others believe it for heartbeatLife.
	heartbeat     = 5 * time.Second
	heartbeatLife = 8 * time.Second
	lineCheck     = 500 * time.Millisecond
)

func lineScope(platform, line string) state.Scope {
	return state.Scope{Community: leasePrefix + "line-" + platform + "-" + line, Keys: []string{state.LeaseKey}}
}

// hearing returns since when a place's moves have been able to reach the store without a break.
func (b *Bot) hearing(ctx context.Context, place chat.Place) (dealer.Hearing, error) {
	troubled := b.troubles.possible(place.Community)
	listener, listens := b.options.Senders[place.Platform()].(chat.Listener)
	if !listens || listener.LineOf(place) == "" {
		return dealer.Hearing{Since: troubled}, nil
	}
	since, err := b.lineSince(ctx, place, listener)
	return dealer.Hearing{Deaf: since == 0, Since: max(since, troubled)}, err
}

// lineSince returns when a place's line came up, in this process or another, or 0 if it is down.
func (b *Bot) lineSince(ctx context.Context, place chat.Place, listener chat.Listener) (since state.Instant, err error) {
	name, lines := listener.LineOf(place), listener.Lines()
	if at := slices.IndexFunc(lines, func(l chat.Line) bool { return l.Name == name && !l.Since.IsZero() }); at >= 0 {
		return state.At(lines[at].Since), nil
	}
	if !b.options.Shared {
		return 0, nil
	}
	err = b.runner.Run(ctx, lineScope(place.Platform(), name), func(tx *state.Tx) error {
		if lease := tx.Lease(); lease.Holder != b.id && lease.Until > tx.Now {
			since = lease.Since
		}
		return nil
	})
	return since, err
}

// beacon is what this process has told the others of its lines.
type beacon struct {
	mu   sync.Mutex
	said map[string]heartbeatSaid
}

type heartbeatSaid struct{ since, at state.Instant }

func (b *Bot) keepPublishingLines(ctx context.Context) {
	for b.options.Shared && retry.Sleep(ctx, lineCheck) {
		b.publishLines(ctx)
	}
}

// publishLines lets the other processes, any of which may serve a table's timer, know who can be heard.
func (b *Bot) publishLines(ctx context.Context) {
	b.beacon.mu.Lock()
	defer b.beacon.mu.Unlock()
	for platform, sender := range b.options.Senders {
		if listener, listens := sender.(chat.Listener); listens && b.options.Shared {
			for _, line := range listener.Lines() {
				b.publishLine(ctx, lineScope(platform, line.Name), state.At(line.Since))
			}
		}
	}
}

func (b *Bot) publishLine(ctx context.Context, scope state.Scope, since state.Instant) {
	now, last := state.At(b.options.Now()), b.beacon.said[scope.Community]
	if since == last.since && (since == 0 || now < last.at.Add(heartbeat)) {
		return
	}
	err := b.runner.Run(ctx, scope, func(tx *state.Tx) error {
		// A line that is down here may be up in the process that has taken it over.
		if lease := tx.Lease(); since != 0 || lease.Holder == b.id {
			*lease = state.Lease{Holder: b.id, Until: tx.Now.Add(heartbeatLife), Since: since}
		}
		return nil
	})
	if err != nil {
		b.complaints.log(slog.LevelDebug, "could not tell the other processes of a line", err)
		return
	}
	b.beacon.said[scope.Community] = heartbeatSaid{since, now}
}
