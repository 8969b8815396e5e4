package server

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"croupier/store"
)

const (
	readyTimeout = 2 * time.Second
	// probeEvery bounds the writes that /readyz causes, however often it is asked.
	probeEvery = 5 * time.Second
)

// writeProbe remembers for a while whether a store took a write.
type writeProbe struct {
	data Store

	mu  sync.Mutex
	at  time.Time
	err error
}

func (p *writeProbe) result(ctx context.Context, now time.Time) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Sub(p.at).Abs() >= probeEvery {
		// The result is shared, so it must not depend on whether this caller hangs up.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readyTimeout)
		defer cancel()
		p.err = p.data.Probe(ctx)
		p.at = now
	}
	return p.err
}

// PlatformTroubles returns a reason for each platform that is not ready.
func (s *Server) PlatformTroubles() (reasons []string) {
	for _, name := range slices.Sorted(maps.Keys(s.platforms)) {
		if err := s.platforms[name].Ready(); err != nil {
			reasons = append(reasons, name+": "+err.Error())
		}
	}
	return reasons
}

// ready answers with every reason why the bot cannot serve, one to a line.
func (s *Server) ready(w http.ResponseWriter, r *http.Request) {
	var reasons []string
	if reason := s.storeTrouble(r.Context()); reason != "" {
		reasons = append(reasons, reason)
	}
	reasons = append(reasons, s.PlatformTroubles()...)
	if len(reasons) > 0 {
		http.Error(w, hider(s.options.Settings).Replace(strings.Join(reasons, "\n")), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

// storeTrouble returns "" if there is none. Only a refusal or the system's reason is quoted, since whole errors
// name hosts and paths.
func (s *Server) storeTrouble(ctx context.Context) string {
	ctx, cancel := context.WithTimeout(ctx, readyTimeout)
	defer cancel()
	if s.bot.Ready(ctx) != nil {
		return "the store is not answering"
	}
	var cause syscall.Errno
	switch err := s.probe.result(ctx, s.options.Bot.Now()); {
	case errors.Is(err, store.ErrRefused):
		return err.Error()
	case errors.As(err, &cause):
		return "the store is not taking writes: " + cause.Error()
	case err != nil:
		return "the store is not taking writes"
	default:
		return ""
	}
}
