// Croupier is a Discord and Telegram bot for blackjack, baccarat and niuniu, with play money and exact odds.
package main

import (
	"cmp"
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

	"croupier/games/cards"
	"croupier/internal/server"
)

// version is set by the release build.
var version = ""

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

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for a tidy end, and a second one ends the process.
	context.AfterFunc(ctx, stop)
	p := process{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, getenv: os.Getenv}
	os.Exit(p.run(ctx, os.Args[1:]))
}

// run returns the exit status: 2 for bad input and 1 for any other error.
func (p process) run(ctx context.Context, args []string) int {
	root := &cobra.Command{
		Use: "croupier", Short: "Blackjack, baccarat and niuniu for Discord and Telegram, with play money and exact odds",
		Version: currentVersion(), SilenceUsage: true, SilenceErrors: true,
	}
	root.AddCommand(p.playCommand(), p.serveCommand(), p.doctorCommand(), p.auditCommand(), p.backupCommand(), p.restoreCommand(), p.deleteCommand(), &cobra.Command{
		Use: "version", Short: "Print the version", Args: cobra.NoArgs,
		Run: func(*cobra.Command, []string) { fmt.Fprintln(p.stdout, "croupier", currentVersion()) },
	})
	root.AddCommand(p.shellCommands()...)
	root.SetArgs(append([]string{}, args...))
	root.SetOut(p.stdout)
	root.SetErr(p.stderr)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(p.stderr, "croupier:", strings.Join(strings.Fields(err.Error()), " "))
	if errors.As(err, &failure{}) || errors.As(err, &server.UnavailableError{}) {
		return 1
	}
	return 2
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" && info.Main.Version != "(devel)" && info.Main.Version != "" {
		return info.Main.Version
	}
	return cmp.Or(version, "dev")
}
