package discord

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"croupier/bot/chat"
)

// harmlessGap is the longest that a resume may take and be no break. What it replays can still be answered
// within Discord's three seconds, so no player has noticed.
const harmlessGap = 2 * time.Second

// line is whether a shard delivers, and since when.
type line struct {
	mu sync.Mutex
	// down is why it does not, or nil.
	down  error
	since time.Time
	// lost is the last time at which it was known to deliver.
	lost time.Time
}

func (l *line) state() (since time.Time, down error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.down != nil {
		return time.Time{}, l.down
	}
	return l.since, nil
}

func (l *line) isUp() bool {
	_, down := l.state()
	return down == nil
}

// open marks the line as up. A new session is always a break, since what was sent before it is lost.
func (l *line) open(now time.Time, resumed bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !resumed || now.Sub(l.lost) > harmlessGap {
		l.since = now
	}
	l.down = nil
}

// fail marks the line as down. If it was already, only the cause changes.
func (l *line) fail(cause error, lost time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.down == nil {
		l.lost = lost
	}
	l.down = cause
}

func (a *Adapter) lineName(shard int) string {
	return fmt.Sprintf("%s-%d-of-%d", Platform, shard, a.options.Shards)
}

// LineOf names the shard that a place's interactions come over. It is "" when they come over HTTP.
func (a *Adapter) LineOf(place chat.Place) string {
	if a.options.PublicKey != nil {
		return ""
	}
	guildID, err := strconv.ParseUint(strings.TrimPrefix(place.Community, Platform+":"), 10, 64)
	if err != nil {
		// Direct messages all come over the first shard.
		return a.lineName(0)
	}
	// This is how Discord shares servers among shards.
	return a.lineName(int(guildID >> 22 % uint64(a.options.Shards)))
}

// Lines returns this process's shards.
func (a *Adapter) Lines() []chat.Line {
	var lines []chat.Line
	for _, s := range a.shards {
		since, _ := s.line.state()
		lines = append(lines, chat.Line{Name: a.lineName(s.id), Since: since})
	}
	return lines
}
