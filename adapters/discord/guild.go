package discord

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
)

// guild is the little that the adapter needs of a server's description, which can be very large.
type guild struct {
	guildStub
	OwnerID         string         `json:"owner_id"`
	JoinedAt        time.Time      `json:"joined_at"`
	PreferredLocale string         `json:"preferred_locale"`
	Features        []string       `json:"features"`
	SystemChannelID string         `json:"system_channel_id"`
	Roles           []role         `json:"roles"`
	Channels        []guildChannel `json:"channels"`
	// Members has the bot itself, even without the intent that lists the others.
	Members []member `json:"members"`
}

type role struct {
	ID          string      `json:"id"`
	Permissions permissions `json:"permissions,string"`
}

type guildChannel struct {
	ID         string                `json:"id"`
	Type       discordgo.ChannelType `json:"type"`
	Position   int                   `json:"position"`
	Overwrites []overwrite           `json:"permission_overwrites"`
}

// overwrite changes the permissions of a role or a member in one channel.
type overwrite struct {
	ID    string      `json:"id"`
	Allow permissions `json:"allow,string"`
	Deny  permissions `json:"deny,string"`
}

// chosenLocale returns a server's language, or "" if nobody chose it: only a Community server has the setting,
// and all others report en-US.
func chosenLocale(locale string, features []string) string {
	if locale == string(discordgo.EnglishUS) && !slices.Contains(features, "COMMUNITY") {
		return ""
	}
	return locale
}

// greetingChannel is where the server welcomes people, or else its top text channel, of those where the bot
// may post. It is "" if there is none.
func (g *guild) greetingChannel(botID string) string {
	var top guildChannel
	for _, channel := range g.Channels {
		if channel.Type != discordgo.ChannelTypeGuildText || !g.permissionsIn(channel, botID).mayPost(false) {
			continue
		}
		if channel.ID == g.SystemChannelID {
			return channel.ID
		}
		if top.ID == "" || channel.Position < top.Position {
			top = channel
		}
	}
	return top.ID
}

func (g *guild) permissionsIn(channel guildChannel, userID string) permissions {
	var roles []string
	for _, m := range g.Members {
		if m.User.ID == userID {
			roles = m.Roles
		}
	}
	// The role that everyone has shares the server's id.
	everyone := []string{g.ID}
	var held permissions
	for _, r := range g.Roles {
		if r.ID == g.ID || slices.Contains(roles, r.ID) {
			held |= r.Permissions
		}
	}
	if g.OwnerID == userID || held.has(discordgo.PermissionAdministrator) {
		return discordgo.PermissionAdministrator
	}
	// Each tier of overwrites outranks the one before, and within a tier allowing outranks denying.
	for _, tier := range [][]string{everyone, roles, {userID}} {
		var allowed, denied permissions
		for _, o := range channel.Overwrites {
			if slices.Contains(tier, o.ID) {
				allowed |= o.Allow
				denied |= o.Deny
			}
		}
		held = held&^denied | allowed
	}
	return held
}
