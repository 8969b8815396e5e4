package discord

import (
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
)

const (
	channelsRemembered = 10_000
	refusalRemembered  = 10 * time.Minute
)

// fileBans remembers the channels that take no files, since Discord punishes a flood of refusals.
type fileBans struct{ until *lru.Cache[string, time.Time] }

func newFileBans() *fileBans {
	until, _ := lru.New[string, time.Time](channelsRemembered) // It fails only for a size below one.
	return &fileBans{until: until}
}

func (f *fileBans) has(channel string, now time.Time) bool {
	until, _ := f.until.Get(channel)
	return now.Before(until)
}

func (f *fileBans) add(channel string, now time.Time) {
	f.until.Add(channel, now.Add(refusalRemembered))
}

// learn takes an interaction's word for what the bot may do in its channel.
func (f *fileBans) learn(channel string, held permissions, now time.Time) {
	if held.has(discordgo.PermissionAttachFiles) {
		f.until.Remove(channel)
	} else {
		f.add(channel, now)
	}
}
