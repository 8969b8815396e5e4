package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"croupier/adapters/terminal"
	"croupier/bot"
	"croupier/bot/chat"
	"croupier/config"
	"croupier/internal/server"
)

// shellCommands are the chat commands that need no table.
func (p process) shellCommands() []*cobra.Command {
	var commands []*cobra.Command
	for _, described := range bot.Commands() {
		if described.ShellExamples == nil {
			continue
		}
		command := &cobra.Command{
			Use: described.Name + " [words] [key=value | --key value]", Short: described.Summary.English, DisableFlagParsing: true,
			Long: described.Summary.English + optionHelp(described), Example: strings.ReplaceAll("\n"+strings.Join(described.ShellExamples, "\n"), "\n/", "\n  croupier ")[1:],
		}
		for _, sub := range described.Subcommands {
			command.ValidArgs = append(command.ValidArgs, sub.Name)
		}
		// These are declared for the help and for completion; readShellArgs reads them.
		command.Flags().Bool("json", false, "print the figures as JSON")
		command.Flags().String("png", "", "save the picture, if the answer has one, to this file")
		command.Flags().String("lang", "", "en or zh")
		command.RunE = func(command *cobra.Command, args []string) error {
			call, err := readShellArgs(args)
			switch {
			case err != nil:
				return err
			case call.help:
				return command.Help()
			default:
				return p.runInShell(command.Context(), described.Name, call)
			}
		}
		commands = append(commands, command)
	}
	return commands
}

func optionHelp(command chat.Command) string {
	var help strings.Builder
	for _, option := range command.Options {
		if option.Named {
			fmt.Fprintf(&help, "\n  %-10s %s", option.Name+"=", option.Summary.English)
		}
	}
	for _, sub := range command.Subcommands {
		fmt.Fprintf(&help, "\n\n%s: %s%s", sub.Name, sub.Summary.English, optionHelp(sub))
	}
	return help.String()
}

type shellCall struct {
	words      []string
	json, help bool
	png, lang  string
}

// readShellArgs turns any other --key value into key=value, which no fixed set of flags could.
func readShellArgs(args []string) (call shellCall, err error) {
	for at := 0; at < len(args); at++ {
		flag, isFlag := strings.CutPrefix(args[at], "--")
		key, value, joined := strings.Cut(flag, "=")
		switch {
		case args[at] == "--":
			continue
		case args[at] == "--help" || args[at] == "-h":
			call.help = true
			continue
		case args[at] == "--json":
			call.json = true
			continue
		case !isFlag && (!joined || strings.Contains(key, " ")):
			call.words = append(call.words, args[at])
			continue
		case !joined && at+1 == len(args):
			return call, fmt.Errorf("--%s needs a value", key)
		case !joined:
			at++
			value = args[at]
		}
		switch {
		case key == "png":
			call.png = value
		case key == "lang":
			call.lang = value
		case strings.HasPrefix(value, `"`):
			call.words = append(call.words, key+"="+value)
		default:
			call.words = append(call.words, key+`="`+value+`"`)
		}
	}
	return call, checkLanguage(call.lang)
}

func (p process) runInShell(ctx context.Context, name string, call shellCall) error {
	var reply chat.Reply
	progress, finish := p.progressBar()
	bot.New(bot.Options{Unlimited: true, Log: server.NewLog(p.stderr, config.Config{})}).Handle(ctx, chat.Request{
		Place: chat.Place{Community: "shell:local", Chat: "main"}, Private: true, Addressed: true, Locale: call.lang, User: chat.User{ID: "shell"},
		Text: "/" + name + " " + strings.Join(call.words, " "), Respond: func(r chat.Reply) { reply = r },
		Shell: &chat.Shell{Progress: progress, Picture: call.png != ""},
	})
	finish()
	switch {
	case reply.Kind == chat.Refusal:
		return errors.New(terminal.Render(reply.Text, false))
	case call.png != "" && reply.Picture == nil:
		return errors.New("this command has no picture; leave out --png")
	case call.json:
		fmt.Fprintf(p.stdout, "%s\n", reply.Data)
	default:
		fmt.Fprintln(p.stdout, terminal.Render(reply.Text, p.colour()))
	}
	if call.png == "" {
		return nil
	}
	return os.WriteFile(call.png, reply.Picture, 0o644)
}

// progressBar draws on standard error, if that is a terminal, and clears itself at the end.
func (p process) progressBar() (update func(done, total int64), finish func()) {
	if _, watched := descriptor(p.stderr); !watched {
		return nil, func() {}
	}
	var bar *progressbar.ProgressBar
	update = func(done, total int64) {
		if bar == nil {
			bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(p.stderr), progressbar.OptionThrottle(100*time.Millisecond),
				progressbar.OptionSetRenderBlankState(true), progressbar.OptionShowCount(), progressbar.OptionSetWidth(12))
		}
		_ = bar.Set64(done)
	}
	return update, func() {
		if bar != nil {
			fmt.Fprint(p.stderr, "\r\x1b[K")
		}
	}
}
