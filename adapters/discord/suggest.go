package discord

import (
	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

// focus returns the option that is being typed into.
func (a argument) focus() (argument, bool) {
	for _, inner := range a.Options {
		if found, ok := inner.focus(); ok {
			return found, true
		}
	}
	return a, a.Focused
}

// suggestions answers an autocomplete. An empty list is an answer too, and ends the client's wait.
func (i *interaction) suggestions(handler chat.Handler, request chat.Request) response {
	choices := []*discordgo.ApplicationCommandOptionChoice{}
	suggester, suggests := handler.(chat.Suggester)
	if typing, found := i.Data.focus(); found && suggests {
		for _, choice := range suggester.Suggest(request, chat.Filled{Name: typing.Name, Value: typing.text()}) {
			if offered, valid := slashChoice(typing.Type, choice); valid && len(choices) < maxChoices {
				choices = append(choices, offered)
			}
		}
	}
	return response{Type: discordgo.InteractionApplicationCommandAutocompleteResult, Data: &responseData{Choices: choices}}
}
