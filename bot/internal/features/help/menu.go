package help

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/language"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/internal/markup"
)

// help is a short menu by purpose, one of its pages, or one command.
type help struct {
	// topic is a command's name, and any subcommand's after it.
	topic parse.Word
	// page counts the sections from 1.
	page int
}

func (h *help) Args(command.Env) arg.List {
	return arg.List{arg.Text("command", &h.topic).At(arg.Rest).Complete(), arg.Int("page", &h.page, 0, 99).Hide()}
}

// Candidates implements command.Completer.
func (*help) Candidates(commands *command.Table, lang *text.Language, _ command.Env) (all []chat.Choice) {
	for _, entry := range commands.WithForms().Entries {
		all = append(all, chat.Choice{Value: entry.Name, Label: entry.Title(lang) + " · " + lang.Say(entry.Summary())})
	}
	return all
}

// offered returns the commands that the asker can give.
func offered(c *command.Call) *command.Table {
	if c.Forms {
		return c.Commands.WithForms()
	}
	return c.Commands
}

func (h *help) Run(c *command.Call) (command.Outcome, error) {
	var sections []text.Key
	for _, entry := range c.Commands.Entries {
		if !slices.Contains(sections, entry.Section) {
			sections = append(sections, entry.Section)
		}
	}
	switch {
	case h.topic.Text != "":
		return lookUp(c, sections, h.topic.Text)
	case h.page == 0 || h.page > len(sections):
		return front(c, sections), nil
	default:
		return section(c, sections[h.page-1]), nil
	}
}

func front(c *command.Call, sections []text.Key) command.Outcome {
	lang, lines := c.Lang(), c.Lines()
	lines.Say("help.play")
	for _, id := range play.Offered(c.Games, c.Settings) {
		example := command.Find(c.Commands.Entries, c.Games.Find(id).Info().BetCommand).Examples(lang, false)[0]
		lines.Add(format.Indent + lang.Say(id.Title()) + " " + markup.Code.Wrap(example.Line))
	}
	if !c.Forms && !c.Request.Private && c.Settings.Overhear != settings.OverhearOff {
		lines.Say("help.bare")
	}
	lines.Say("help.front")
	var buttons []chat.Button
	for at, title := range sections {
		isOff := func(id game.ID) bool { return id.Title() == title }
		if !slices.ContainsFunc(c.Settings.SwitchedOff, isOff) {
			buttons = append(buttons, game.Page(lang.Say(title), "help page="+strconv.Itoa(at+1)))
		}
	}
	buttons = append(buttons, game.Page(lang.Say("privacy.title"), "privacy"), language.Button(lang, game.Page))
	return c.Answer(lines.String(), slices.Collect(slices.Chunk(buttons, 3))...)
}

func section(c *command.Call, title text.Key) command.Outcome {
	lang, lines := c.Lang(), c.Lines()
	lines.Add(format.Bold(lang.Say(title)))
	example := ""
	for _, entry := range offered(c).Entries {
		if entry.Section == title {
			name := lang.Say("help.entry", text.Var("name", entry.Name), text.Var("local", entry.Title(lang)))
			lines.Add(name + " · " + lang.Say(entry.Summary()))
			for _, sub := range entry.Subs {
				lines.Add(format.Indent + markup.Code.Wrap("/"+entry.Name+" "+sub.Name) + " · " + lang.Say(sub.Summary()))
			}
			example = cmp.Or(example, entry.Name)
		}
	}
	lines.Say("help.more", text.Var("name", example))
	buttons := append(waysIn(c, title), game.Page(lang.Say("button.back"), "help"))
	return c.Answer(lines.String(), buttons)
}

// waysIn returns the buttons that lead on from the section of a game or of the tournaments.
func waysIn(c *command.Call, title text.Key) (buttons []chat.Button) {
	for _, id := range append(c.Games.IDs(), tournament.AsGame) {
		if id.Title() != title {
			continue
		}
		if id != tournament.AsGame && c.Settings.Offers(id) {
			buttons = append(buttons, play.TableButton(c.Lang(), id))
		}
		buttons = append(buttons, game.Page(c.Lang().Say("button.rules"), "rules "+string(id)))
	}
	return buttons
}

// lookUp answers with the command that a topic names, or else with the section.
func lookUp(c *command.Call, sections []text.Key, topic string) (command.Outcome, error) {
	name, subName, _ := strings.Cut(topic, " ")
	bare := strings.TrimPrefix(name, "/")
	if entry := c.Find(offered(c).Entries, bare); entry != nil {
		return explain(c, entry, subName), nil
	}
	if entry := c.Find(c.Commands.Entries, bare); entry != nil {
		return c.Say("help.no-form", text.Var("summary", entry.Summary())), nil
	}
	for _, title := range sections {
		for _, lang := range c.Reader.Understood() {
			if isStartOf(lang.Say(title), name) {
				return section(c, title), nil
			}
		}
	}
	return command.Outcome{}, offered(c).Unknown(c.Reader, name)
}

// isStartOf reports whether a title starts with a word, as "Admins" does with "admin".
func isStartOf(title, word string) bool {
	const shortest = 4 // This is in bytes, so two Chinese characters are enough.
	return len(word) >= shortest && strings.HasPrefix(parse.NewWord(title).Text, word)
}

func explain(c *command.Call, entry *command.Entry, subName string) command.Outcome {
	lines := c.Lines()
	lines.Say("help.command", text.Var("name", entry.Name), text.Var("summary", entry.Summary()))
	if sub := c.Find(entry.Subs, strings.TrimSpace(subName)); sub != nil {
		entry = sub
		lines.Say(sub.Summary())
	}
	described := entry.Describe(c.Lang(), c.Env)
	for _, example := range described.Examples {
		lines.Add(markup.Code.Wrap(example))
	}
	for _, option := range described.Options {
		switch {
		case c.Forms:
			lines.Say("help.field", text.Var("name", option.Name), text.Var("summary", option.Summary))
		case option.Named && option.Members == nil:
			lines.Say("help.option", text.Var("name", option.Name), text.Var("summary", option.Summary))
		}
	}
	// A form has no other names.
	if aliases := entry.AliasesIn(c.Lang()); len(aliases) > 0 && !c.Forms {
		lines.Say("help.aliases", text.Var("aliases", c.Lang().List(aliases)))
	}
	return c.Answer(lines.String())
}
