package discord

import (
	"github.com/bwmarrin/discordgo"
)

// permissions is a set of Discord's permission bits.
type permissions int64

func (p permissions) has(wanted permissions) bool {
	return p&wanted == wanted || p&discordgo.PermissionAdministrator != 0
}

func (p permissions) mayPost(inThread bool) bool {
	if inThread {
		return p.has(discordgo.PermissionViewChannel | discordgo.PermissionSendMessagesInThreads)
	}
	return p.has(discordgo.PermissionViewChannel | discordgo.PermissionSendMessages)
}

// invitePermissions are those that the bot's invitation asks for.
const invitePermissions permissions = discordgo.PermissionViewChannel |
	discordgo.PermissionSendMessages |
	discordgo.PermissionEmbedLinks |
	discordgo.PermissionAttachFiles |
	discordgo.PermissionReadMessageHistory |
	discordgo.PermissionSendMessagesInThreads
