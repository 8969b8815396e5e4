package discord

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

// slashCommand adds the fields that the library's type predates.
type slashCommand struct {
	discordgo.ApplicationCommand
	Contexts []interactionContext `json:"contexts"`
	Installs []install            `json:"integration_types"`
}

// interactionContext is a kind of place where a command can be used.
type interactionContext int

const (
	inServer interactionContext = iota
	inBotDM
	inOtherDM
)

// install is whom the application was added to.
type install int

const (
	serverInstall install = iota
	userInstall
)

const (
	maxOptions = 25
	// maxCommandSize is the most characters in a command, with everything under it.
	maxCommandSize = 8000
)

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

// slashCommands describes every command that has a form. Portable ones are offered to user installs only if those are
// switched on, since Discord would otherwise refuse the whole list.
func slashCommands(whole []chat.Menu, userInstallable bool) []slashCommand {
	var menus []chat.Menu
	for _, menu := range whole {
		menus = append(menus, menu.InForms())
	}
	var all []slashCommand
	for at, command := range menus[0].Commands {
		described := commandThatFits(menus, func(m chat.Menu) chat.Command { return m.Commands[at] })
		slash := slashCommand{
			ApplicationCommand: discordgo.ApplicationCommand{
				Name:                     described.Name,
				NameLocalizations:        &described.NameLocalizations,
				Description:              described.Description,
				DescriptionLocalizations: &described.DescriptionLocalizations,
				Options:                  described.Options,
			},
			Contexts: []interactionContext{inServer, inBotDM},
			Installs: []install{serverInstall},
		}
		if command.Portable && userInstallable {
			slash.Contexts = append(slash.Contexts, inOtherDM)
			slash.Installs = append(slash.Installs, userInstall)
		}
		if command.Admin {
			slash.DefaultMemberPermissions = new(int64(discordgo.PermissionManageServer))
		}
		all = append(all, slash)
	}
	return all
}

// commandThatFits leaves out the last members of a command that is too large. Their group's own option still takes them.
func commandThatFits(menus []chat.Menu, find finder[chat.Command]) *discordgo.ApplicationCommandOption {
	for room := maxOptions; ; room-- {
		described := describeCommand(menus, find, room)
		if size(described) <= maxCommandSize || room == 0 {
			return described
		}
	}
}

// size counts as Discord does, taking the longest translation of each text.
func size(option *discordgo.ApplicationCommandOption) int {
	total := longest(option.Name, option.NameLocalizations) + longest(option.Description, option.DescriptionLocalizations)
	for _, choice := range option.Choices {
		total += longest(choice.Name, choice.NameLocalizations) + markup.Length(fmt.Sprint(choice.Value))
	}
	for _, inner := range option.Options {
		total += size(inner)
	}
	return total
}

func longest(text string, translated translations) int {
	length := markup.Length(text)
	for _, translation := range translated {
		length = max(length, markup.Length(translation))
	}
	return length
}

// describeCommand describes a command or a subcommand, with all that is under it.
func describeCommand(menus []chat.Menu, find finder[chat.Command], room int) *discordgo.ApplicationCommandOption {
	command := find(menus[0])
	described := &discordgo.ApplicationCommandOption{
		Type:                     discordgo.ApplicationCommandOptionSubCommand,
		Name:                     command.Name,
		NameLocalizations:        translate(menus, func(m chat.Menu) string { return find(m).Title }),
		Description:              command.Summary,
		DescriptionLocalizations: translate(menus, func(m chat.Menu) string { return find(m).Summary }),
	}
	for at := range command.Subcommands {
		findSubcommand := func(m chat.Menu) chat.Command { return find(m).Subcommands[at] }
		described.Options = append(described.Options, describeCommand(menus, findSubcommand, room))
	}
	for at := range command.Options {
		findOption := func(m chat.Menu) chat.Option { return find(m).Options[at] }
		described.Options = append(described.Options, slashOption(menus, findOption))
	}
	addMembers(described, menus, find, room)
	dropNamesakes(described.Options)
	return described
}

// dropNamesakes has an option keep its usual name in a locale where a sibling has its translation. Discord would
// otherwise refuse every command.
func dropNamesakes(siblings []*discordgo.ApplicationCommandOption) {
	for at, option := range siblings {
		for locale, name := range option.NameLocalizations {
			isTranslated := func(other *discordgo.ApplicationCommandOption) bool { return other.NameLocalizations[locale] == name }
			isNamed := func(other *discordgo.ApplicationCommandOption) bool { return other != option && other.Name == name }
			if slices.ContainsFunc(siblings[:at], isTranslated) || slices.ContainsFunc(siblings, isNamed) {
				delete(option.NameLocalizations, locale)
			}
		}
	}
}

// addMembers gives each member of a command's options an option of its own, until the form has no more room.
func addMembers(described *discordgo.ApplicationCommandOption, menus []chat.Menu, find finder[chat.Command], room int) {
	for group, option := range find(menus[0]).Options {
		for at, member := range option.Members {
			isNamesake := func(o *discordgo.ApplicationCommandOption) bool { return o.Name == member.Name }
			if len(described.Options) >= room || slices.ContainsFunc(described.Options, isNamesake) {
				continue
			}
			added := slashOption(menus, func(m chat.Menu) chat.Option { return find(m).Options[group].Members[at] })
			// The value may come through the group's own option instead.
			added.Required = false
			described.Options = append(described.Options, added)
		}
	}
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
		NameLocalizations:        translate(menus, func(m chat.Menu) string { return cmp.Or(find(m).Title, option.Name) }),
		Required:                 option.Required,
		Autocomplete:             option.Suggests,
		Description:              option.Summary,
		DescriptionLocalizations: translate(menus, func(m chat.Menu) string { return find(m).Summary }),
	}
	if option.Type == chat.Number {
		described.MinValue = new(float64(max(option.Least, -maxInteger)))
		described.MaxValue = float64(min(option.Most, maxInteger))
	}
	for at, choice := range option.Choices {
		if offered, valid := slashChoice(described.Type, choice); valid {
			offered.NameLocalizations = translate(menus, func(m chat.Menu) string { return choiceName(find(m).Choices[at]) })
			described.Choices = append(described.Choices, offered)
		}
	}
	return described
}

const maxChoiceLength = 100

func choiceName(choice chat.Choice) string {
	return markup.Clip(cmp.Or(choice.Label, choice.Value), maxChoiceLength)
}

// slashChoice gives a value the type of its option, and reports whether Discord would take it.
func slashChoice(kind discordgo.ApplicationCommandOptionType, choice chat.Choice) (*discordgo.ApplicationCommandOptionChoice, bool) {
	offered := &discordgo.ApplicationCommandOptionChoice{
		Name:  choiceName(choice),
		Value: choice.Value,
	}
	if kind == discordgo.ApplicationCommandOptionInteger {
		number, err := strconv.ParseInt(choice.Value, 10, 64)
		offered.Value = number
		return offered, err == nil
	}
	return offered, choice.Value != "" && markup.Length(choice.Value) <= maxChoiceLength
}
