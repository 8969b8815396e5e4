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
	"croupier/cmd/croupier/server"
	"croupier/config"
	"croupier/games/cards"
)

// shellCommands are the chat commands that need no table.
func (p process) shellCommands() []*cobra.Command {
	var commands []*cobra.Command
	for _, described := range bot.ShellMenu().Commands {
		commands = append(commands, p.shellCommand(described))
	}
	return commands
}

func (p process) shellCommand(described chat.Command) *cobra.Command {
	command := &cobra.Command{
		Use:                described.Name + " [words] [key=value | --key value]",
		Short:              described.Summary,
		Long:               described.Summary + optionHelp(described),
		Example:            exampleHelp(described),
		DisableFlagParsing: true,
	}
	for _, sub := range described.Subcommands {
		command.ValidArgs = append(command.ValidArgs, sub.Name)
	}
	// These are declared for the help and for completion; readShellArgs reads them.
	command.Flags().Bool("json", false, "print the figures as JSON")
	command.Flags().String("png", "", "save the picture, if the answer has one, to this file")
	command.Flags().String("lang", "", languageHelp())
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
	return command
}

func (p process) runInShell(ctx context.Context, name string, call shellCall) error {
	var reply chat.Reply
	progress, finish := p.progressBar()
	b := bot.New(bot.Options{Unlimited: true, Cards: cards.Source{NewSeed: p.newSeed}, Log: server.NewLog(p.stderr, config.Config{})})
	b.Handle(ctx, chat.Request{
		Place:     chat.Place{Community: "shell:local", Chat: "main"},
		Private:   true,
		Addressed: true,
		Locale:    call.lang,
		User:      chat.User{ID: "shell"},
		Text:      "/" + name + " " + strings.Join(call.words, " "),
		Options:   call.options,
		Respond:   func(r chat.Reply) { reply = r },
		Shell:     &chat.Shell{Picture: call.png != ""},
		Progress:  progress,
	})
	finish()
	switch {
	case reply.Kind == chat.Fault:
		return failure{errors.New(terminal.Render(reply.Text, false))}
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
	return savePicture(call.png, reply.Picture)
}

// savePicture takes a path that cannot be opened for bad input, and a write that fails for a failure.
func savePicture(path string, picture []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(picture)
	return failed(errors.Join(err, file.Close()))
}

// progressBar draws on standard error, if that is a terminal, and clears itself at the end.
func (p process) progressBar() (update func(done, total int64), finish func()) {
	if _, watched := terminalOf(p.stderr); !watched {
		return nil, func() {}
	}
	var bar *progressbar.ProgressBar
	update = func(done, total int64) {
		if bar == nil {
			bar = progressbar.NewOptions64(total,
				progressbar.OptionSetWriter(p.stderr),
				progressbar.OptionThrottle(100*time.Millisecond),
				progressbar.OptionSetRenderBlankState(true),
				progressbar.OptionShowCount(),
				progressbar.OptionSetWidth(12),
			)
		}
		_ = bar.Set64(done)
	}
	return update, func() {
		if bar != nil {
			const clearLine = "\r\x1b[K"
			fmt.Fprint(p.stderr, clearLine)
		}
	}
}
