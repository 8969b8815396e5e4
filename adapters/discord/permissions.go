package discord

import (
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
)

// permissions is a set of Discord's permission bits.
type permissions uint64

func (p permissions) has(wanted permissions) bool {
	return p&wanted == wanted || p&discordgo.PermissionAdministrator != 0
}

func (p permissions) mayPost(inThread bool) bool {
	if inThread {
		return p.has(discordgo.PermissionViewChannel | discordgo.PermissionSendMessagesInThreads)
	}
	return p.has(discordgo.PermissionViewChannel | discordgo.PermissionSendMessages)
}

const (
	channelsRemembered = 10_000
	refusalRemembered  = 10 * time.Minute
)

// fileless remembers the channels that take no files, since Discord punishes a flood of refusals.
type fileless struct{ until *lru.Cache[string, time.Time] }

func newFileless() *fileless {
	until, _ := lru.New[string, time.Time](channelsRemembered) // It fails only for a size below one.
	return &fileless{until}
}

func (f *fileless) has(channel string, now time.Time) bool {
	until, _ := f.until.Get(channel)
	return now.Before(until)
}

func (f *fileless) add(channel string, now time.Time) {
	f.until.Add(channel, now.Add(refusalRemembered))
}

// learn takes an interaction's word for what the bot may do in its channel.
func (f *fileless) learn(channel string, held permissions, now time.Time) {
	if held.has(discordgo.PermissionAttachFiles) {
		f.until.Remove(channel)
	} else {
		f.add(channel, now)
	}
}
