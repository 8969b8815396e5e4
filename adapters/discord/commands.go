package discord

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

// slashCommand adds the fields that the library's type predates.
type slashCommand struct {
	Name                     string                                `json:"name"`
	NameLocalizations        map[discordgo.Locale]string           `json:"name_localizations"`
	Description              string                                `json:"description"`
	DescriptionLocalizations map[discordgo.Locale]string           `json:"description_localizations"`
	Options                  []*discordgo.ApplicationCommandOption `json:"options,omitempty"`
	Permissions              string                                `json:"default_member_permissions,omitempty"`
	// Contexts are servers and the bot's own direct messages.
	Contexts [2]int `json:"contexts"`
	// Installs holds only 0, a server's. Installed for a user, the bot could take bets where it cannot post.
	Installs [1]int `json:"integration_types"`
}

// translations holds a text in each of Discord's locales that the bot has a language for.
type translations = map[discordgo.Locale]string

// translate gathers one text from every menu but the default one.
func translate(menus []chat.Menu, text func(chat.Menu) string) translations {
	translated := translations{}
	for _, menu := range menus[1:] {
		for _, name := range menu.Locales {
			if locale := discordgo.Locale(name); discordgo.Locales[locale] != "" {
				translated[locale] = text(menu)
			}
		}
	}
	return translated
}

// finder picks the same thing out of each language's menu.
type finder[T any] func(chat.Menu) T

func slashCommands(menus []chat.Menu) []slashCommand {
	var all []slashCommand
	for at, command := range menus[0].Commands {
		described := subcommand(menus, func(m chat.Menu) chat.Command { return m.Commands[at] })
		slash := slashCommand{
			Name:                     described.Name,
			NameLocalizations:        described.NameLocalizations,
			Description:              described.Description,
			DescriptionLocalizations: described.DescriptionLocalizations,
			Options:                  described.Options,
			Contexts:                 [2]int{0, 1},
		}
		if command.Admin {
			slash.Permissions = strconv.Itoa(discordgo.PermissionManageServer)
		}
		all = append(all, slash)
	}
	return all
}

func subcommand(menus []chat.Menu, find finder[chat.Command]) *discordgo.ApplicationCommandOption {
	command := find(menus[0])
	described := &discordgo.ApplicationCommandOption{
		Type:                     discordgo.ApplicationCommandOptionSubCommand,
		Name:                     command.Name,
		NameLocalizations:        translate(menus, func(m chat.Menu) string { return find(m).Title }),
		Description:              command.Summary,
		DescriptionLocalizations: translate(menus, func(m chat.Menu) string { return find(m).Summary }),
	}
	for at := range command.Subcommands {
		described.Options = append(described.Options, subcommand(menus, func(m chat.Menu) chat.Command { return find(m).Subcommands[at] }))
	}
	for at := range command.Options {
		described.Options = append(described.Options, slashOption(menus, func(m chat.Menu) chat.Option { return find(m).Options[at] }))
	}
	return described
}

var optionTypes = map[chat.OptionType]discordgo.ApplicationCommandOptionType{
	chat.Words:  discordgo.ApplicationCommandOptionString,
	chat.Number: discordgo.ApplicationCommandOptionInteger,
	chat.Person: discordgo.ApplicationCommandOptionUser,
}

// maxInteger is the largest whole number that Discord takes.
const maxInteger = 1<<53 - 1

func slashOption(menus []chat.Menu, find finder[chat.Option]) *discordgo.ApplicationCommandOption {
	option := find(menus[0])
	described := &discordgo.ApplicationCommandOption{
		Type:                     optionTypes[option.Type],
		Name:                     option.Name,
		Required:                 option.Required,
		Description:              option.Summary,
		DescriptionLocalizations: translate(menus, func(m chat.Menu) string { return find(m).Summary }),
	}
	if option.Type == chat.Number {
		described.MinValue = new(float64(option.Least))
		described.MaxValue = float64(min(option.Most, maxInteger))
	}
	for at, choice := range option.Choices {
		described.Choices = append(described.Choices, &discordgo.ApplicationCommandOptionChoice{
			Name:              choice.Label,
			NameLocalizations: translate(menus, func(m chat.Menu) string { return find(m).Choices[at].Label }),
			Value:             choice.Value,
		})
	}
	return described
}
