// Package command is the table of commands and what each one does.
package command

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/text"
)

type trait uint

const (
	// private answers go to the asker alone where the platform can do that.
	private trait = 1 << iota
	// admin commands are refused to others; asksAdmin ones only need to know.
	admin
	asksAdmin
	// personal commands need one real person. Those that are also funded give a newcomer a wallet.
	personal
	funded
	// anywhere commands work in channels that are closed to play, so that a hand can always be finished.
	anywhere
	// shell commands work from the shell.
	shell
)

// command is one row of the table from which the menus, the help, the shell and the reference are made.
type command struct {
	name string
	// aliases are for typed text. The first is the Chinese name.
	aliases []string
	traits  trait
	options []option
	// subs, if any, are chosen by the first word. Run is then for when none is named.
	subs []*command
	run  func(*Call) error
	// path is the name after those of any parent, joined by dots.
	path string
}

type option struct {
	name     string
	kind     chat.OptionType
	required bool
	named    bool
	choices  []choice
}

type choice struct {
	value string
	// label is empty when the value speaks for itself.
	label text.Key
}

func (o option) summaryKey() text.Key { return "option." + text.Key(o.name) }

func (c *command) has(t trait) bool { return c.traits&t != 0 }

func (c *command) answersTo(word string) bool {
	return c.name == word || slices.Contains(c.aliases, word)
}

func (c *command) summaryKey() text.Key { return "cmd." + text.Key(c.path) }
func (c *command) usageKey() text.Key   { return "usage." + text.Key(c.path) }

// examples leaves out, for the shell, those that need a chat.
func (c *command) examples(lang text.Lang, forShell bool) (examples []string) {
	for _, sub := range c.subs {
		examples = append(examples, sub.examples(lang, forShell)...)
	}
	if len(c.options) == 0 && len(c.subs) == 0 {
		return []string{"/" + strings.ReplaceAll(c.path, ".", " ")}
	}
	if len(c.options) > 0 {
		for line := range strings.SplitSeq(lang.Say(c.usageKey()), "\n") {
			if example, chatOnly := strings.CutSuffix(line, " 💬"); !chatOnly || !forShell {
				examples = append(examples, example)
			}
		}
	}
	return examples
}

func find(commands []*command, word string) *command {
	if at := slices.IndexFunc(commands, func(c *command) bool { return c.answersTo(word) }); at >= 0 {
		return commands[at]
	}
	return nil
}

func label(key text.Key) chat.Label {
	return chat.Label{English: text.English.Say(key), Chinese: text.Chinese.Say(key)}
}

func (c *command) describe() chat.Command {
	described := chat.Command{
		Name: c.name, Title: chat.Label{English: c.name, Chinese: c.aliases[0]}, Summary: label(c.summaryKey()),
		Examples: c.examples(text.English, false), ChineseExamples: c.examples(text.Chinese, false), Aliases: c.aliases,
		Private: c.has(private), Admin: c.has(admin),
	}
	if c.has(shell) {
		described.ShellExamples = c.examples(text.English, true)
	}
	for _, o := range c.options {
		form := chat.Option{Name: o.name, Summary: label(o.summaryKey()), Type: o.kind, Required: o.required, Named: o.named}
		for _, ch := range o.choices {
			shown := chat.Label{English: ch.value, Chinese: ch.value}
			if ch.label != "" {
				shown = label(ch.label)
			}
			form.Choices = append(form.Choices, chat.Choice{Value: ch.value, Label: shown})
		}
		described.Options = append(described.Options, form)
	}
	for _, sub := range c.subs {
		described.Subcommands = append(described.Subcommands, sub.describe())
	}
	return described
}

// Describe returns the command table for menus and references.
func Describe() []chat.Command {
	var described []chat.Command
	for _, c := range commands {
		described = append(described, c.describe())
	}
	return described
}
