package discord

import (
	"cmp"
	"encoding/json"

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
	Channel       discordgo.Channel         `json:"channel"`
	Guild         struct {
		Features []discordgo.GuildFeature `json:"features"`
	} `json:"guild"`
	// AppPermissions are the bot's own in the channel.
	AppPermissions *permissions       `json:"app_permissions,string"`
	Member         discordgo.Member   `json:"member"`
	User           discordgo.User     `json:"user"`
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
			Users   map[string]discordgo.User   `json:"users"`
			Members map[string]discordgo.Member `json:"members"`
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

func person(u discordgo.User, nick string) chat.User {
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

func (i *interaction) author() discordgo.User { return *cmp.Or(i.Member.User, &i.User) }

func (i *interaction) channel() string { return cmp.Or(i.ChannelID, i.Channel.ID) }

// isUserInstallOnly reports whether only a person's own install brought the bot here, where it is no member.
func (i *interaction) isUserInstallOnly() bool {
	onlyTheirs := i.Owners.User != "" && i.Owners.Server == ""
	return i.Context == inOtherDM || (i.GuildID != "" && onlyTheirs)
}

// botPermissions returns what the bot may do in a server's channel, if Discord has said.
func (i *interaction) botPermissions() (held permissions, known bool) {
	if i.AppPermissions == nil || i.GuildID == "" || i.isUserInstallOnly() {
		return 0, false
	}
	return *i.AppPermissions, true
}

// mayPost matters because a slash command works even in a channel that the bot cannot see.
func (i *interaction) mayPost() chat.Permission {
	held, known := i.botPermissions()
	thread := i.Channel.ThreadMetadata
	lockedOut := thread != nil && thread.Locked && !held.has(discordgo.PermissionManageThreads)
	switch {
	case i.isUserInstallOnly():
		return chat.Denied
	case i.GuildID == "":
		return chat.Allowed
	case !known:
		return chat.Unknown
	case lockedOut || !held.mayPost(i.Channel.IsThread()):
		return chat.Denied
	default:
		return chat.Allowed
	}
}
