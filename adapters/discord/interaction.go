package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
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
	AppPermissions string `json:"app_permissions"`
	Member         member `json:"member"`
	User           user   `json:"user"`
	Locale         string `json:"locale"`
	GuildLocale    string `json:"guild_locale"`
	Data           struct {
		argument
		CustomID string `json:"custom_id"`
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

func (a argument) text() string {
	var text string
	if json.Unmarshal(a.Value, &text) != nil {
		return string(a.Value)
	}
	return text
}

func (i *interaction) isPress() bool { return i.Type == discordgo.InteractionMessageComponent }

// answerable reports whether the interaction is of a kind that the bot's commands and buttons make.
func (i *interaction) answerable() bool {
	return (i.isPress() || i.Type == discordgo.InteractionApplicationCommand) && cmp.Or(i.Member.User.ID, i.User.ID) != ""
}

func (i *interaction) inThread() bool { return (&discordgo.Channel{Type: i.Channel.Type}).IsThread() }

// botPermissions returns the bot's in a server's channel, if Discord gave them.
func (i *interaction) botPermissions() (held permissions, known bool) {
	bits, err := strconv.ParseUint(i.AppPermissions, 10, 64)
	return permissions(bits), err == nil && i.GuildID != ""
}

// mayPost matters because a slash command works even in a channel that the bot cannot see.
func (i *interaction) mayPost() chat.Permission {
	held, known := i.botPermissions()
	lockedOut := i.Channel.Thread.Locked && !held.has(discordgo.PermissionManageThreads)
	switch {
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

// request turns a slash command into its name and its options, and says whether its answer is private.
func (i *interaction) request(commands []chat.Command) (request chat.Request, private bool) {
	request = chat.Request{
		ID:        i.ID,
		Place:     chat.Place{Community: Platform + ":" + i.GuildID, Chat: cmp.Or(i.ChannelID, i.Channel.ID)},
		Addressed: true,
		Latest:    i.Channel.LastMessageID,
		MayPost:   i.mayPost(),
		Locale:    cmp.Or(chosenLocale(i.GuildLocale, i.Guild.Features), i.Locale),
		User:      i.Member.User.person(i.Member.Nick),
	}
	held, _ := strconv.ParseUint(i.Member.Permissions, 10, 64)
	admin := permissions(held).has(discordgo.PermissionManageServer)
	if i.GuildID == "" {
		request.Place.Community = Platform + ":dm" + i.User.ID
		request.User = i.User.person("")
		request.Private = true
		admin = true
	}
	request.IsAdmin = func(context.Context) (bool, error) { return admin, nil }
	if i.inThread() {
		request.Parent = i.Channel.ParentID
	}
	if i.isPress() {
		request.Event, request.Text = chat.Pressed, i.Data.CustomID
		return request, true
	}

	given, command := i.Data.argument, find(commands, i.Data.Name)
	request.Text = "/" + given.Name
	if len(command.Subcommands) > 0 && len(given.Options) > 0 {
		given = given.Options[0]
		command = find(command.Subcommands, given.Name)
		request.Text += " " + given.Name
	}
	for _, option := range given.Options {
		if option.Type != discordgo.ApplicationCommandOptionUser {
			request.Options = append(request.Options, chat.Filled{Name: option.Name, Value: option.text()})
		} else if target, known := i.Data.Resolved.Users[option.text()]; known {
			request.Target = new(target.person(i.Data.Resolved.Members[target.ID].Nick))
		}
	}
	return request, command.Private
}

func find(commands []chat.Command, name string) chat.Command {
	if at := slices.IndexFunc(commands, func(c chat.Command) bool { return c.Name == name }); at >= 0 {
		return commands[at]
	}
	return chat.Command{Private: true}
}
