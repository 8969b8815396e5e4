package discord

import (
	"context"
	"net/http"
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

func inChinese(label chat.Label) map[discordgo.Locale]string {
	return map[discordgo.Locale]string{discordgo.ChineseCN: label.Chinese, discordgo.ChineseTW: label.Chinese}
}

var optionTypes = map[chat.OptionType]discordgo.ApplicationCommandOptionType{
	chat.Words: discordgo.ApplicationCommandOptionString, chat.Number: discordgo.ApplicationCommandOptionInteger, chat.Person: discordgo.ApplicationCommandOptionUser,
}

func slashOptions(command chat.Command) []*discordgo.ApplicationCommandOption {
	var options []*discordgo.ApplicationCommandOption
	for _, sub := range command.Subcommands {
		options = append(options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub.Name, NameLocalizations: inChinese(sub.Title),
			Description: sub.Summary.English, DescriptionLocalizations: inChinese(sub.Summary), Options: slashOptions(sub),
		})
	}
	for _, o := range command.Options {
		option := &discordgo.ApplicationCommandOption{
			Type: optionTypes[o.Type], Name: o.Name, Required: o.Required, Description: o.Summary.English, DescriptionLocalizations: inChinese(o.Summary),
		}
		for _, choice := range o.Choices {
			option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice.Label.English, NameLocalizations: inChinese(choice.Label), Value: choice.Value})
		}
		options = append(options, option)
	}
	return options
}

// register replaces the bot's global commands. Without the application's id it asks for it.
func (a *Adapter) register(ctx context.Context, applicationID string, commands []chat.Command) error {
	if applicationID == "" {
		app, err := a.Identify(ctx)
		if err != nil {
			return err
		}
		applicationID = app.ID
	}
	var all []slashCommand
	for _, command := range commands {
		slash := slashCommand{
			Name: command.Name, NameLocalizations: inChinese(command.Title), Options: slashOptions(command), Contexts: [2]int{0, 1},
			Description: command.Summary.English, DescriptionLocalizations: inChinese(command.Summary),
		}
		if command.Admin {
			slash.Permissions = strconv.Itoa(discordgo.PermissionManageServer)
		}
		all = append(all, slash)
	}
	if _, err := send(ctx, a, http.MethodPut, "applications/"+applicationID+"/commands", &all, nil); err != nil {
		return tokenError(err)
	}
	a.options.Log.Info("connected to Discord", "invite", Application{ID: applicationID}.Invite())
	return nil
}
