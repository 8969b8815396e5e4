package web

import (
	"context"
	"maps"
	"net/http"
	"slices"

	"croupier/bot/chat"
)

// ProbeEvent is all that a probe's feed says.
const ProbeEvent = "data: {}\n\n"

// Probe returns a token that stands in for a session at POST /web/feed, for a few minutes. Its feed shows nothing, sends
// ProbeEvent at once and stays open, which tells whether a proxy passes events on. It is "" if the door has no key.
func (d *Door) Probe() string {
	platforms := slices.Sorted(maps.Keys(d.keys))
	if len(platforms) == 0 {
		return ""
	}
	nowhere := chat.Place{Community: platforms[0] + ":"}
	return d.keys.sign(forProbe, pass{Viewer: chat.Viewer{Place: nowhere}, issued: d.options.Now()})
}

// orProbe serves a request that bears a probe's token, and passes any other on.
func (s *Site) orProbe(next http.Handler) http.HandlerFunc {
	return s.refusing(func(w http.ResponseWriter, r *http.Request) error {
		if probe, err := s.door.keys.read(forProbe, bearerOf(r)); err == nil && !probe.outlived(linkLife, s.now()) {
			return s.startStream(w, r, probe, watchNothing)
		}
		next.ServeHTTP(w, r)
		return nil
	})
}

// emptyFeed has one change, which is to nothing.
type emptyFeed struct{ taken bool }

func watchNothing(context.Context, chat.Viewer) (chat.Feed, error) { return &emptyFeed{}, nil }

func (f *emptyFeed) Take(to []byte) ([]byte, error) {
	if f.taken {
		return to, nil
	}
	f.taken = true
	return append(to, "{}"...), nil
}

func (*emptyFeed) OnChange(func()) {}
func (*emptyFeed) Close()          {}
