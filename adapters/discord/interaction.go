package discord

import (
	"cmp"
	"encoding/json"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

// interaction is decoded here because the library's type lacks the channel, and fails on newer components.
type interaction struct {
	ID            string                    `json:"id"`
	ApplicationID string                    `json:"application_id"`
	Token         string                    `json:"token"`
	Type          discordgo.InteractionType `json:"type"`
	GuildID       string                    `json:"guild_id"`
	ChannelID     string                    `json:"channel_id"`
	Channel       struct {
		ID            string                `json:"id"`
		Type          discordgo.ChannelType `json:"type"`
		ParentID      string                `json:"parent_id"`
		LastMessageID string                `json:"last_message_id"`
		Thread        struct {
			Locked bool `json:"locked"`
		} `json:"thread_metadata"`
	} `json:"channel"`
	Guild struct {
		Features []string `json:"features"`
	} `json:"guild"`
	// AppPermissions are the bot's own in the channel.
	AppPermissions string             `json:"app_permissions"`
	Member         member             `json:"member"`
	User           user               `json:"user"`
	Locale         string             `json:"locale"`
	GuildLocale    string             `json:"guild_locale"`
	Context        interactionContext `json:"context"`
	// Owners names who made each install that the interaction came through.
	Owners struct {
		Server string `json:"0"`
		User   string `json:"1"`
	} `json:"authorizing_integration_owners"`
	// Message is the one that was pressed.
	Message struct {
		ID    string                 `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data struct {
		argument
		CustomID string `json:"custom_id"`
		// Values holds what was chosen from a menu.
		Values   []string `json:"values"`
		Resolved struct {
			Users   map[string]user   `json:"users"`
			Members map[string]member `json:"members"`
		} `json:"resolved"`
	} `json:"data"`
}

// argument is a command, a subcommand or an option.
type argument struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Options []argument                             `json:"options"`
	// Focused marks the option that is being typed into.
	Focused bool `json:"focused"`
}

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

type member struct {
	User        user     `json:"user"`
	Nick        string   `json:"nick"`
	Permissions string   `json:"permissions"`
	Roles       []string `json:"roles"`
}

func (u user) person(nick string) chat.User {
	return chat.User{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username), Shared: u.Bot}
}

// text returns a string's contents, or any other value as it was written.
func (a argument) text() string {
	var text string
	if json.Unmarshal(a.Value, &text) != nil {
		return string(a.Value)
	}
	return text
}

func (i *interaction) isPing() bool { return i.Type == discordgo.InteractionPing }

func (i *interaction) isPress() bool { return i.Type == discordgo.InteractionMessageComponent }

func (i *interaction) isAutocomplete() bool {
	return i.Type == discordgo.InteractionApplicationCommandAutocomplete
}

// answerable reports whether the interaction is of a kind that the bot's commands and buttons make.
func (i *interaction) answerable() bool {
	known := i.isPress() || i.isAutocomplete() || i.Type == discordgo.InteractionApplicationCommand
	return known && i.author().ID != ""
}

func (i *interaction) author() user { return cmp.Or(i.Member.User, i.User) }

func (i *interaction) channel() string { return cmp.Or(i.ChannelID, i.Channel.ID) }

// isUserInstallOnly reports whether only a person's own install brought the bot here, where it is no member.
func (i *interaction) isUserInstallOnly() bool {
	onlyTheirs := i.Owners.User != "" && i.Owners.Server == ""
	return i.Context == inOtherDM || (i.GuildID != "" && onlyTheirs)
}

func (i *interaction) inThread() bool { return (&discordgo.Channel{Type: i.Channel.Type}).IsThread() }

// botPermissions returns what the bot may do in a server's channel, if Discord has said.
func (i *interaction) botPermissions() (held permissions, known bool) {
	bits, err := strconv.ParseUint(i.AppPermissions, 10, 64)
	return permissions(bits), err == nil && i.GuildID != "" && !i.isUserInstallOnly()
}

// mayPost matters because a slash command works even in a channel that the bot cannot see.
func (i *interaction) mayPost() chat.Permission {
	held, known := i.botPermissions()
	lockedOut := i.Channel.Thread.Locked && !held.has(discordgo.PermissionManageThreads)
	switch {
	case i.isUserInstallOnly():
		return chat.Denied
	case i.GuildID == "":
		return chat.Allowed
	case !known:
		return chat.Unknown
	case lockedOut || !held.mayPost(i.inThread()):
		return chat.Denied
	default:
		return chat.Allowed
	}
}
