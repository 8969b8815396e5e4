package discord

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"croupier/bot/chat"
)

const (
	// defaultWait follows a 429 that names no time.
	defaultWait = 5 * time.Second
	maxWait     = 24 * time.Hour
)

// route is a request as rate limits see it.
type route struct {
	// kind is the method and the path without its ids.
	kind string
	// channel has buckets of its own, if it is set.
	channel string
	// exempt marks the answer to an interaction, which no bucket of the bot's covers.
	exempt bool
}

func routeOf(method, path string) route {
	path, _, _ = strings.Cut(path, "?")
	switch parts := strings.Split(path, "/"); parts[0] {
	case "interactions", "webhooks":
		return route{exempt: true}
	case "channels":
		return route{kind: method + " messages", channel: parts[1]}
	case "guilds":
		// A server's limit is shared by all its members, and is kept apart from others' as a channel's is.
		return route{kind: method + " members", channel: parts[1]}
	default:
		return route{kind: method + " " + path}
	}
}

type bucket struct{ name, channel string }

// rateLimits remembers what Discord has said must wait, so that no request is sent only to be refused.
type rateLimits struct {
	mu          sync.Mutex
	globalUntil time.Time
	// names holds the bucket that Discord gave each kind of route. Kinds may share one.
	names map[string]string
	// emptyUntil holds only the buckets that ran out.
	emptyUntil map[bucket]time.Time
	nextSweep  time.Time
}

func newRateLimits() *rateLimits {
	return &rateLimits{names: map[string]string{}, emptyUntil: map[bucket]time.Time{}}
}

// bucketOf takes a kind of route to have a bucket of its own until Discord has named one.
func (l *rateLimits) bucketOf(r route) bucket {
	return bucket{name: cmp.Or(l.names[r.kind], r.kind), channel: r.channel}
}

// check returns a *chat.RetryAfterError if the route has to wait.
func (l *rateLimits) check(r route, now time.Time) error {
	if r.exempt {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.globalUntil.After(now) {
		return &chat.RetryAfterError{Wait: l.globalUntil.Sub(now), Global: true}
	}
	if until := l.emptyUntil[l.bucketOf(r)]; until.After(now) {
		return &chat.RetryAfterError{Wait: until.Sub(now)}
	}
	return nil
}

// note learns from an answer's headers, and from the wait that it asked for, if any.
func (l *rateLimits) note(r route, header http.Header, asked *chat.RetryAfterError, now time.Time) {
	if r.exempt {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if name := header.Get("X-RateLimit-Bucket"); name != "" {
		l.names[r.kind] = name
	}
	switch {
	case asked != nil && asked.Global:
		if until := now.Add(asked.Wait); until.After(l.globalUntil) {
			l.globalUntil = until
		}
	case asked != nil:
		l.emptyUntil[l.bucketOf(r)] = now.Add(asked.Wait)
	case header.Get("X-RateLimit-Remaining") == "0":
		l.emptyUntil[l.bucketOf(r)] = now.Add(parseSeconds(header.Get("X-RateLimit-Reset-After")))
	}
	if now.After(l.nextSweep) {
		maps.DeleteFunc(l.emptyUntil, func(_ bucket, until time.Time) bool { return !until.After(now) })
		l.nextSweep = now.Add(time.Minute)
	}
}

// parseSeconds reads a decimal number, to the millisecond. Anything else counts as none.
func parseSeconds(text string) time.Duration {
	if value, err := strconv.ParseFloat(text, 64); err == nil && value > 0 {
		return time.Duration(min(value, maxWait.Seconds()) * float64(time.Second)).Round(time.Millisecond)
	}
	return 0
}

// askedWait returns the wait that an answer asks for, or nil.
func askedWait(status int, header http.Header, body []byte) *chat.RetryAfterError {
	inHeader := parseSeconds(header.Get("Retry-After"))
	if status >= http.StatusInternalServerError && inHeader > 0 {
		return &chat.RetryAfterError{Wait: inHeader}
	}
	if status != http.StatusTooManyRequests {
		return nil
	}
	var details struct {
		RetryAfter json.Number `json:"retry_after"`
		Global     bool        `json:"global"`
	}
	_ = json.Unmarshal(body, &details) // The proxy in front of Discord answers with a web page.
	scope := header.Get("X-RateLimit-Scope")
	// A 429 that says nothing of a bucket comes from that proxy, which blocks the whole address.
	fromProxy := details.RetryAfter == "" && scope == "" && header.Get("X-RateLimit-Bucket") == ""
	return &chat.RetryAfterError{
		Wait:   cmp.Or(parseSeconds(details.RetryAfter.String()), inHeader, defaultWait),
		Global: fromProxy || details.Global || scope == "global" || header.Get("X-RateLimit-Global") != "",
	}
}
