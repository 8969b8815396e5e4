package discord

import (
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
)

// permissions is a set of Discord's permission bits.
type permissions uint64

const (
	embedLinks  permissions = discordgo.PermissionEmbedLinks
	attachFiles permissions = discordgo.PermissionAttachFiles
)

func (p permissions) has(wanted permissions) bool {
	return p&wanted == wanted || p&discordgo.PermissionAdministrator != 0
}

func (p permissions) mayPost(inThread bool) bool {
	if inThread {
		return p.has(discordgo.PermissionViewChannel | discordgo.PermissionSendMessagesInThreads)
	}
	return p.has(discordgo.PermissionViewChannel | discordgo.PermissionSendMessages)
}

// lacking returns which of the permissions that a post can do without are missing.
func (p permissions) lacking() permissions {
	if p.has(discordgo.PermissionAdministrator) {
		return 0
	}
	return (embedLinks | attachFiles) &^ p
}

const (
	// channelsRemembered bounds each of the adapter's memories of channels.
	channelsRemembered = 10_000
	lackRemembered     = 10 * time.Minute
)

// lacks remembers the channels that take no embeds or no files, since Discord punishes a flood of refusals.
type lacks struct{ channels *lru.Cache[string, lack] }

type lack struct {
	missing permissions
	until   time.Time
}

func newLacks() *lacks {
	channels, _ := lru.New[string, lack](channelsRemembered) // It fails only for a size below one.
	return &lacks{channels}
}

func (l *lacks) in(channel string, now time.Time) permissions {
	if known, ok := l.channels.Get(channel); ok && now.Before(known.until) {
		return known.missing
	}
	return 0
}

func (l *lacks) note(channel string, missing permissions, now time.Time) {
	if missing == 0 {
		l.channels.Remove(channel)
	} else {
		l.channels.Add(channel, lack{missing, now.Add(lackRemembered)})
	}
}
