// Package help introduces the bot, its commands and its games.
package help

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// Commands are /start, /help and /rules.
func Commands() []command.Spec {
	const section = command.TablesSection
	return []command.Spec{
		{Name: "start", Section: section, Anywhere: true, New: command.New[start]},
		{Name: "help", Section: section, Private: true, Anywhere: true, New: command.New[help]},
		{Name: "rules", Section: section, Anywhere: true, New: command.New[rules]},
	}
}

// Greeting returns the message that introduces the bot to a community.
func Greeting(catalog *text.Catalog, offered game.List, chosen *settings.Settings) chat.Message {
	lang := catalog.Language(chosen.Language)
	var tables, setUp []chat.Button
	for _, id := range offered.IDs() {
		tables = append(tables, game.Link(lang.Say(id.Title()), "table "+string(id)))
	}
	for _, other := range catalog.Languages {
		setUp = append(setUp, game.Link(other.Say("language.name"), "settings language="+other.Tag))
	}
	setUp = append(setUp, game.Link(lang.Say("setting.timezone"), "settings timezone"))
	return chat.Message{Text: lang.Say("help.hello", text.Var("chips", chosen.StartChips)), Buttons: [][]chat.Button{tables, setUp}}
}

type start struct{}

// Args takes and drops whatever an invite link carried, which Telegram passes on.
func (*start) Args(command.Env) arg.List {
	return arg.List{arg.Pairs("payload", new([]parse.Arg)).Hide()}
}

func (*start) Run(c *command.Call) (command.Outcome, error) {
	greeting := Greeting(c.Reader.Catalog, c.Games, c.Settings)
	return c.Answer(greeting.Text, greeting.Buttons...), nil
}

type help struct {
	// topic is a command's name, and any subcommand's after it.
	topic parse.Word
}

func (h *help) Args(command.Env) arg.List {
	return arg.List{arg.Text("command", &h.topic).At(arg.Rest)}
}

func (h *help) Run(c *command.Call) (command.Outcome, error) {
	name, subName, _ := strings.Cut(h.topic.Text, " ")
	if name == "" {
		return c.Answer(listCommands(c)), nil
	}
	entry := command.Find(c.Commands.Entries, strings.TrimPrefix(name, "/"))
	if entry == nil {
		return command.Outcome{}, c.Commands.Unknown(name)
	}
	lines := c.Lines()
	lines.Say("help.command", text.Var("name", entry.Name), text.Var("summary", entry.Summary()))
	if sub := command.Find(entry.Subs, strings.TrimSpace(subName)); sub != nil {
		entry = sub
		lines.Say(sub.Summary())
	}
	described := entry.Describe(c.Lang(), c.Env)
	for _, example := range described.Examples {
		lines.Add(markup.Code.Wrap(example))
	}
	for _, option := range described.Options {
		if option.Named && option.Members == nil {
			lines.Say("help.option", text.Var("name", option.Name), text.Var("summary", option.Summary))
		}
	}
	if len(entry.Aliases) > 0 {
		lines.Say("help.aliases", text.Var("aliases", c.Lang().List(entry.Aliases)))
	}
	return c.Answer(lines.String()), nil
}

func listCommands(c *command.Call) string {
	lang, lines := c.Lang(), c.Lines()
	var sections []text.Key
	listed := map[text.Key][]string{}
	for _, entry := range c.Commands.Entries {
		if listed[entry.Section] == nil {
			sections = append(sections, entry.Section)
		}
		name := lang.Say("help.entry", text.Var("name", entry.Name), text.Var("local", entry.Title(lang)))
		listed[entry.Section] = append(listed[entry.Section], name)
	}
	for _, section := range sections {
		lines.Add(format.Bold(lang.Say(section)))
		lines.Add(strings.Join(listed[section], " "))
	}
	lines.Gap()
	lines.Say("help.more")
	return lines.String()
}
