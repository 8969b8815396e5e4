package discord

import (
	"encoding/json"
	"slices"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

// joinedEvent is the news of a new server. Even with an error it holds, and lacks only a place for the greeting.
func joinedEvent(guildID string, description []byte, botID string) (chat.Request, error) {
	joined := guildEvent(chat.Joined, guildID)
	var g discordgo.Guild
	if err := json.Unmarshal(description, &g); err != nil {
		return joined, err
	}
	joined.Place.Chat = greetingChannel(&g, botID)
	joined.GroupLocale = chosenLocale(g.PreferredLocale, g.Features)
	return joined, nil
}

// chosenLocale returns a server's language, or "" if nobody chose it: only a Community server has the setting,
// and all others report en-US.
func chosenLocale(locale string, features []discordgo.GuildFeature) string {
	if locale == string(discordgo.EnglishUS) && !slices.Contains(features, discordgo.GuildFeatureCommunity) {
		return ""
	}
	return locale
}

// greetingChannel is where the server welcomes people, or else its top text channel, of those where the bot
// may post. It is "" if there is none.
func greetingChannel(g *discordgo.Guild, botID string) string {
	// The members include the bot itself, even without the intent that lists the others.
	g.Members = slices.DeleteFunc(g.Members, func(m *discordgo.Member) bool { return m.User == nil })
	state := discordgo.NewState()
	_ = state.GuildAdd(g) // It fails only on a nil state.
	top := &discordgo.Channel{}
	for _, channel := range g.Channels {
		// Discord leaves this out of a description, and the library finds the server by it.
		channel.GuildID = g.ID
		held, err := state.UserChannelPermissions(botID, channel.ID)
		if err != nil || channel.Type != discordgo.ChannelTypeGuildText || !permissions(held).mayPost(false) {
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
