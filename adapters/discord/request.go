package discord

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

// request returns what the bot is asked, and whether the answer is expected to be private.
func (i *interaction) request(commands []chat.Command) (request chat.Request, private bool) {
	if i.isPress() {
		return i.pressRequest(), true
	}
	return i.commandRequest(commands)
}

// pressRequest treats a choice from a menu as the press of a button.
func (i *interaction) pressRequest() chat.Request {
	request := i.baseRequest()
	request.Event = chat.Pressed
	request.Pressed = i.Message.ID
	request.PressedInPublic = i.Message.Flags&discordgo.MessageFlagsEphemeral == 0
	request.Text = i.Data.CustomID
	if len(i.Data.Values) > 0 {
		request.Text = i.Data.Values[0]
	}
	return request
}

// commandRequest puts a slash command's name in the text, and keeps its options apart.
func (i *interaction) commandRequest(commands []chat.Command) (request chat.Request, private bool) {
	request = i.baseRequest()
	given := i.Data.argument
	command := findCommand(commands, given.Name)
	request.Text = "/" + given.Name
	if len(command.Subcommands) > 0 && len(given.Options) > 0 {
		given = given.Options[0]
		command = findCommand(command.Subcommands, given.Name)
		request.Text += " " + given.Name
	}
	for _, option := range given.Options {
		if option.Type != discordgo.ApplicationCommandOptionUser {
			request.Options = append(request.Options, chat.Filled{Name: option.Name, Value: option.text()})
		} else if target, known := i.Data.Resolved.Users[option.text()]; known {
			request.Target = new(person(target, i.Data.Resolved.Members[target.ID].Nick))
		}
	}
	return request, command.Private
}

// baseRequest returns a request that says only who made it, and where.
func (i *interaction) baseRequest() chat.Request {
	request := chat.Request{
		ID:        i.ID,
		Place:     chat.Place{Community: Platform + ":dm" + i.author().ID, Chat: i.channel()},
		Addressed: true,
		MayPost:   i.mayPost(),
		Locale:    i.Locale,
		User:      person(i.author(), ""),
	}
	admin := false
	switch {
	case i.isUserInstallOnly():
		// The server has not added the bot, so nothing of it is used or kept.
	case i.GuildID == "":
		request.Latest = i.Channel.LastMessageID
		request.Private = true
		admin = true
	default:
		request.Place.Community = Platform + ":" + i.GuildID
		request.Latest = i.Channel.LastMessageID
		request.GroupLocale = chosenLocale(i.GuildLocale, i.Guild.Features)
		request.User = person(i.author(), i.Member.Nick)
		request.Roles = i.Member.Roles
		if i.Channel.IsThread() {
			request.Parent = i.Channel.ParentID
		}
		admin = permissions(i.Member.Permissions).has(discordgo.PermissionManageServer)
	}
	request.IsAdmin = func(context.Context) (bool, error) { return admin, nil }
	return request
}

// findCommand takes an unknown command to be private, since its answer will be a refusal.
func findCommand(commands []chat.Command, name string) chat.Command {
	if at := slices.IndexFunc(commands, func(c chat.Command) bool { return c.Name == name }); at >= 0 {
		return commands[at]
	}
	return chat.Command{Private: true}
}
