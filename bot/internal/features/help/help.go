// Package help introduces the bot, its commands and its games.
package help

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/language"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
)

// Module is /start, /help, /rules and /privacy.
var Module = module.Module{
	Commands: []command.Spec{
		{Name: "start", Section: command.TablesSection, Open: command.Always, New: command.New[start]},
		{Name: "help", Section: command.TablesSection, Private: true, Open: command.Always, New: command.New[help]},
		{Name: "rules", Section: command.TablesSection, Open: command.Always, View: command.Serves, New: command.New[rules]},
		{Name: "privacy", Section: command.ChipsSection, Private: true, Open: command.Always, New: command.Plain(privacy)},
	},
}

// Setup is the word after /settings that opens the screen for a new community's admin.
const Setup = "setup"

// SetupButton leads to that screen, as a game.Link or a game.Page.
func SetupButton(lang *text.Language, lead func(label, line string) chat.Button) chat.Button {
	return lead("⚙️ "+lang.Say("setup.title"), "settings "+Setup)
}

// Greeting returns the message that introduces the bot to a community.
func Greeting(lang *text.Language, catalog *text.Catalog, offered game.List, chosen *settings.Settings) chat.Message {
	var first, tables []chat.Button
	for at, id := range play.Offered(offered, chosen) {
		if at == 0 {
			// A private table has no clock, and explains each step to someone who has never played its game.
			first = append(first, game.Link(lang.Say("button.first-hand"), "solo "+string(id)))
			first[0].Colour = chat.Blue
		}
		button := game.Link(lang.Say(id.Title()), "table "+string(id))
		button.Colour = chat.Green
		tables = append(tables, button)
	}
	more := []chat.Button{game.Link(lang.Say("button.rules"), "rules"), SetupButton(lang, game.Link)}
	rows := game.Rows(first, tables, language.SharedButtons(catalog), more)
	return chat.Message{Text: lang.Say("help.hello", text.Var("chips", chosen.StartChips)), Buttons: rows}
}

type start struct{}

// Args takes and drops whatever an invite link carried, which Telegram passes on.
func (*start) Args(command.Env) arg.List {
	return arg.List{arg.Pairs("payload", new([]parse.Arg)).Hide()}
}

func (*start) Run(c *command.Call) (command.Outcome, error) {
	greeting := Greeting(c.Lang(), c.Reader.Catalog, c.Games, c.Settings)
	return c.Answer(greeting.Text, greeting.Buttons...), nil
}
