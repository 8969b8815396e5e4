package discord

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

// channelsURL starts the address that opens a channel in Discord's apps. The bot never calls it.
const channelsURL = "https://discord.com/channels/"

// guildOf returns the id of a place's server. A community that is one person's own has none.
func guildOf(place chat.Place) (id string, inGuild bool) {
	id = strings.TrimPrefix(place.Community, Platform+":")
	return id, !strings.HasPrefix(id, "dm")
}

// ChannelLink returns the address that opens a place in Discord, and whether other people can follow it.
func (*Adapter) ChannelLink(place chat.Place) (address string, shared bool) {
	if guild, inGuild := guildOf(place); inGuild {
		return channelsURL + guild + "/" + place.Chat, true
	}
	return channelsURL + "@me/" + place.Chat, false
}

// HasMember asks whether a person is in a place's server now. Asking about one member needs no privileged intent.
func (a *Adapter) HasMember(ctx context.Context, place chat.Place, userID string) (bool, error) {
	guild, inGuild := guildOf(place)
	if !inGuild {
		return guild == "dm"+userID, nil
	}
	_, err := get[struct{}](ctx, a, "guilds/"+guild+"/members/"+userID)
	switch refusalOf(err).code {
	// The last two mean that the bot itself has been removed.
	case discordgo.ErrCodeUnknownMember, discordgo.ErrCodeUnknownUser, discordgo.ErrCodeUnknownGuild, discordgo.ErrCodeMissingAccess:
		return false, nil
	default:
		return err == nil, err
	}
}
