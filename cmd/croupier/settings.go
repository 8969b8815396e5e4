package main

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"croupier/config"
)

const envFileFlag = "env-file"

// configured gives a command a flag for each setting, or for those named, and runs it with the result.
func (p process) configured(command *cobra.Command, run func(*cobra.Command, config.Config, []string) error, only ...string) *cobra.Command {
	takes := func(variable config.Variable) bool { return len(only) == 0 || slices.Contains(only, variable.Name) }
	for _, variable := range config.Variables() {
		if takes(variable) {
			command.Flags().String(variable.Flag(), "", variable.Help+" ["+variable.Name+"]")
		}
	}
	envFile := command.Flags().String(envFileFlag, ".env", "a file of NAME=value settings")
	command.RunE = func(command *cobra.Command, args []string) error {
		if _, err := os.Stat(*envFile); err != nil && command.Flags().Changed(envFileFlag) {
			return err
		}
		fromFlags := func(variable config.Variable) string {
			if !takes(variable) {
				return ""
			}
			value, _ := command.Flags().GetString(variable.Flag()) // It was declared above, as a string.
			return value
		}
		fromEnvironment := func(variable config.Variable) string {
			switch {
			case !variable.Common:
				return p.getenv(variable.Name)
			case takes(variable):
				return cmp.Or(p.getenv(variable.Name), p.getenv(strings.ToLower(variable.Name)))
			default:
				// A value that is meant for other programs must not stop a command that has no use for it.
				return ""
			}
		}
		settings, err := config.Load(*envFile, fromFlags, fromEnvironment)
		if err != nil {
			return err
		}
		if volume := p.getenv(config.VolumeVariable); volume != "" && !command.Flags().Changed("data") {
			settings.KeepDataOn(volume)
		}
		if err := settings.Proxy.Export(); err != nil {
			return err
		}
		return run(command, settings, args)
	}
	return command
}

// misplacedTokens describes each token that the settings lack, but that is nearby under another name or in another file.
func (p process) misplacedTokens(command *cobra.Command, settings config.Config) []string {
	envFile, _ := command.Flags().GetString(envFileFlag) // configured has declared it, as a string.
	return settings.MisplacedTokens(envFile, p.getenv)
}
