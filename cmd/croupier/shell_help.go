package main

import (
	"fmt"
	"strings"

	"croupier/bot/chat"
)

// optionHelp lists a command's options, and then each subcommand with its own.
func optionHelp(command chat.Command) string {
	var help strings.Builder
	writeOptions(&help, command.Options)
	for _, sub := range command.Subcommands {
		fmt.Fprintf(&help, "\n\n%s: %s%s", sub.Name, sub.Summary, optionHelp(sub))
	}
	return help.String()
}

func writeOptions(help *strings.Builder, options []chat.Option) {
	for _, option := range options {
		if option.Members != nil {
			writeOptions(help, option.Members)
			continue
		}
		fmt.Fprintf(help, "\n  %-13s %s", option.Name+"=", option.Summary)
		switch {
		case option.Allowed != "" && option.Default != "":
			fmt.Fprintf(help, " (%s; default %s)", option.Allowed, option.Default)
		case option.Allowed != "":
			fmt.Fprintf(help, " (%s)", option.Allowed)
		}
	}
}

func exampleHelp(command chat.Command) string {
	var lines []string
	for _, example := range command.Examples {
		lines = append(lines, "  croupier "+strings.TrimPrefix(example, "/"))
	}
	return strings.Join(lines, "\n")
}
