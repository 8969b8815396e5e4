package peers

import (
	"context"
	"errors"
	"sync"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
)

// A process says every heartbeatEvery that a line of its own is up, and the others believe it for heartbeatLife.
const (
	heartbeatEvery = 5 * time.Second
	heartbeatLife  = 8 * time.Second
)

// Lines knows which of the platforms' lines are up, in this process or another.
type Lines struct {
	Records Records
	Senders map[string]chat.Sender
	// Shared says that there may be other processes.
	Shared bool

	mu sync.Mutex
	// told is what this process last told the others of each of its lines.
	told map[string]heartbeat
}

// heartbeat says that a line has been up since some time, or with 0 that it is down.
type heartbeat struct{ since, sent state.Instant }

func leaseName(platform, line string) string { return "line-" + platform + "-" + line }

// Up reports whether a place's line is up, and since when. A place that needs no line has always been.
func (s *Lines) Up(ctx context.Context, place chat.Place) (up bool, since state.Instant, err error) {
	listener, listens := s.Senders[place.Platform()].(chat.Listener)
	if !listens || listener.LineOf(place) == "" {
		return true, 0, nil
	}
	name := listener.LineOf(place)
	for _, line := range listener.Lines() {
		if line.Name == name && !line.Since.IsZero() {
			return true, state.At(line.Since), nil
		}
	}
	if s.Shared {
		err = s.Records.withLease(ctx, leaseName(place.Platform(), name), func(l *lease, now state.Instant) {
			if l.Holder != s.Records.ID && l.Until > now {
				since = l.Since
			}
		})
	}
	return since != 0, since, err
}

// SendHeartbeats lets the other processes, any of which may serve a table's timer, know who can be heard.
func (s *Lines) SendHeartbeats(ctx context.Context, now state.Instant) (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.told == nil {
		s.told = map[string]heartbeat{}
	}
	for platform, sender := range s.Senders {
		if listener, listens := sender.(chat.Listener); listens && s.Shared {
			for _, line := range listener.Lines() {
				err = errors.Join(err, s.send(ctx, leaseName(platform, line.Name), heartbeat{since: state.At(line.Since), sent: now}))
			}
		}
	}
	return err
}

func (s *Lines) send(ctx context.Context, name string, beat heartbeat) error {
	if last := s.told[name]; beat.since == last.since && (beat.since == 0 || last.sent.Within(heartbeatEvery, beat.sent)) {
		return nil
	}
	err := s.Records.withLease(ctx, name, func(l *lease, now state.Instant) {
		// A line that is down here may be up in the process that has taken it over.
		if beat.since != 0 || l.Holder == s.Records.ID {
			*l = lease{Holder: s.Records.ID, Until: now.Add(heartbeatLife), Since: beat.since}
		}
	})
	if err == nil {
		s.told[name] = beat
	}
	return err
}
