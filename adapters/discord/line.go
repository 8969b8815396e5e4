package discord

import (
	"fmt"
	"strconv"
	"time"

	"croupier/bot/chat"
)

// harmlessGap is the longest that a resume may take and be no break. What it replays can still be answered
// within Discord's three seconds, so no player has noticed.
const harmlessGap = 2 * time.Second

// markUp notes that the shard delivers. A new session is always a break, since what was sent before it is lost.
func (s *shard) markUp(resumed bool) {
	if now := s.adapter.options.Now(); !resumed || now.Sub(s.lost) > harmlessGap {
		s.unbroken = now
	}
	s.line.Up(s.unbroken)
}

func (a *Adapter) lineName(shard int) string {
	return fmt.Sprintf("%s-%d-of-%d", Platform, shard, a.options.Shards)
}

// LineOf names the shard that a place's interactions come over. It is "" when they come over HTTP.
func (a *Adapter) LineOf(place chat.Place) string {
	if a.options.PublicKey != nil {
		return ""
	}
	return a.lineName(a.shardOf(place))
}

func (a *Adapter) shardOf(place chat.Place) int {
	guild, _ := guildOf(place)
	guildID, err := strconv.ParseUint(guild, 10, 64)
	if err != nil {
		// Direct messages all come over the first shard.
		return 0
	}
	// This is how Discord shares servers among shards.
	return int(guildID >> 22 % uint64(a.options.Shards))
}

// Lines returns this process's shards.
func (a *Adapter) Lines() []chat.Line {
	var lines []chat.Line
	for _, s := range a.shards {
		since, _ := s.line.State()
		lines = append(lines, chat.Line{Name: a.lineName(s.id), Since: since})
	}
	return lines
}
