// Croupier is a Discord and Telegram bot for blackjack, baccarat and niuniu, with play money and exact odds.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"croupier/cmd/croupier/server"
	"croupier/games/cards"
)

// version is set by the release build.
var version = ""

const (
	exitFailure  = 1
	exitBadInput = 2
)

// process is what the program takes from the world around it.
type process struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	getenv         func(string) string
	// newSeed is nil for the system's own randomness.
	newSeed func() cards.Seed
}

// failure is an error that was not the user's doing. Any other is bad input.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// failed marks an error, if there is one, as a failure.
func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

func main() {
	// Cobra shows this on Windows to someone who has double-clicked the program.
	cobra.MousetrapHelpText = "To play, open a terminal in this folder and run: .\\croupier.exe play --web\n"
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for a tidy end, and a second one ends the process.
	context.AfterFunc(ctx, stop)
	p := process{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, getenv: os.Getenv}
	os.Exit(p.run(ctx, os.Args[1:]))
}

// run returns the exit status.
func (p process) run(ctx context.Context, args []string) int {
	root := p.rootCommand()
	// Cobra would take nil to mean the real arguments.
	root.SetArgs(append([]string{}, args...))
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	oneLine := strings.Join(strings.Fields(err.Error()), " ")
	fmt.Fprintln(p.stderr, "croupier:", oneLine)
	if errors.As(err, &failure{}) || errors.As(err, &server.UnavailableError{}) {
		return exitFailure
	}
	return exitBadInput
}

func (p process) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "croupier",
		Short:         "Blackjack, baccarat and niuniu for Discord and Telegram, with play money and exact odds",
		Example:       "  croupier play --web\n  croupier hint A 7 vs 9\n  croupier serve",
		Version:       currentVersion(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	addGroup(root, "Play:", p.playCommand())
	addGroup(root, "Ask for the odds:", p.shellCommands()...)
	addGroup(root, "Run a bot:",
		p.serveCommand(),
		p.doctorCommand(),
		p.auditCommand(),
		p.backupCommand(),
		p.restoreCommand(),
		p.deleteCommand(),
	)
	root.AddCommand(p.versionCommand())
	root.SetOut(p.stdout)
	root.SetErr(p.stderr)
	return root
}

// addGroup adds commands under a heading of the help.
func addGroup(root *cobra.Command, heading string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: heading, Title: heading})
	for _, command := range commands {
		command.GroupID = heading
		root.AddCommand(command)
	}
}

func (p process) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		Run:   func(*cobra.Command, []string) { fmt.Fprintln(p.stdout, "croupier", currentVersion()) },
	}
}

// currentVersion falls back on the version that go install records.
func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" && info.Main.Version != "" {
		return info.Main.Version
	}
	return "dev"
}
