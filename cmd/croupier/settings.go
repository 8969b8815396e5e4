package main

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"croupier/config"
)

// configured gives a command a flag for each setting, or for those named, and runs it with the result.
func (p process) configured(command *cobra.Command, run func(*cobra.Command, config.Config, []string) error, only ...string) *cobra.Command {
	takes := func(variable config.Variable) bool { return len(only) == 0 || slices.Contains(only, variable.Name) }
	for _, variable := range config.Variables() {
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
		fromEnvironment := func(variable config.Variable) string { return p.getenv(variable.Name) }
		settings, err := config.Load(*envFile, fromFlags, fromEnvironment)
		if err != nil {
			return err
		}
		return run(command, settings, args)
	}
	return command
}
