package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"croupier/bot"
	"croupier/config"
)

// configured gives a command a flag for each setting, or for those named, and runs it with the result.
func (p process) configured(command *cobra.Command, run func(*cobra.Command, config.Config, []string) error, only ...string) *cobra.Command {
	takes := func(variable config.Variable) bool { return len(only) == 0 || slices.Contains(only, variable.Name) }
	for _, variable := range config.Variables {
		if takes(variable) {
			command.Flags().String(variable.Flag(), "", variable.Help+" ["+variable.Name+"]")
		}
	}
	envFile := command.Flags().String("env-file", ".env", "a file of NAME=value settings")
	command.RunE = func(command *cobra.Command, args []string) error {
		if _, err := os.Stat(*envFile); err != nil && command.Flags().Changed("env-file") {
			return err
		}
		fromFlags := func(variable config.Variable) string {
			if !takes(variable) {
				return ""
			}
			value, _ := command.Flags().GetString(variable.Flag()) // It was declared above, as a string.
			return value
		}
		settings, err := config.Load(*envFile, fromFlags, func(variable config.Variable) string { return p.getenv(variable.Name) })
		if err != nil {
			return err
		}
		return run(command, settings, args)
	}
	return command
}

var storeVariables = []string{"REDIS_URL", "CROUPIER_REDIS_PREFIX", "CROUPIER_DATA"}

// descriptor returns a stream's file descriptor, if it is a terminal.
func descriptor[Stream any](stream Stream) (int, bool) {
	file, ok := any(stream).(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0, false
	}
	return int(file.Fd()), true
}

func (p process) colour() bool {
	_, isTerminal := descriptor(p.stdout)
	return isTerminal && p.getenv("NO_COLOR") == "" && p.getenv("TERM") != "dumb"
}

// languageHelp lists what --lang takes.
func languageHelp() string { return strings.Join(bot.Languages(), " or ") }

// readLanguage returns the tag of the language that --lang names, or "" if it was not given.
func readLanguage(given string) (string, error) {
	if given == "" {
		return "", nil
	}
	tag, found := bot.FindLanguage(given)
	if !found {
		return "", fmt.Errorf("--lang can be %s, not %q", languageHelp(), given)
	}
	return tag, nil
}
