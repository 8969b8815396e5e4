// Package command finds the command that a request means, reads its arguments and runs it. It defines no command.
package command

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// Spec declares a command.
//
// Its path is its name, after its parent's and a dot if it has one. The path finds its summary, which is the
// message "cmd." and the path, and in each input.toml its other names and its examples.
type Spec struct {
	Name string
	// Parent names the command that this is a subcommand of. Default runs it when the parent is named alone.
	Parent  string
	Default bool
	// Section is the command's heading in the help: a game's title, or one of the constants below.
	Section text.Key

	// Private answers go to the asker alone where the platform can do that.
	Private bool
	// Admin commands are refused to others. AsksAdmin ones only need to know.
	Admin, AsksAdmin bool
	// TypedAsksAdmin ones need to know only when they are typed, which spares a crowd's presses the check.
	TypedAsksAdmin bool
	// Personal commands need one real person. Those that are also Funded give a newcomer a wallet.
	Personal, Funded bool
	// Anywhere commands work in channels that are closed to play, so that a hand can always be finished.
	Anywhere bool
	// Harmless commands are open to a banned player, as those that work Anywhere are.
	Harmless bool
	// Stakes marks a command that bets, and Moves one that makes a decision. Overheard, each has its own rule.
	Stakes, Moves bool
	// ChatOnly commands are refused on the live page, so that a session which has leaked can do little harm.
	ChatOnly bool
	// Visits commands can be used from a private chat on a group's records, as visit.go describes. They declare
	// HomeArg, and may stake nothing.
	Visits bool
	// Shell commands work from the shell too, with their subcommands.
	Shell bool
	// Portable commands need no table, and work where the bot is not a member.
	Portable bool

	// New returns a handler for one run. A command that only leads to its subcommands has none.
	New func() Handler
	// Unnamed, if set, are the spots whose bets are this command's arguments even with no command before them.
	Unnamed *parse.Spots
	// Expects is set if those spots' names are everyday words too. Only a plain bet on them then counts, and it is
	// overheard only while Expects reports a table that is open for it.
	Expects func(*Call) bool
}

// The sections of the help that follow those of the games.
const (
	TablesSection  text.Key = "help.tables"
	CoachSection   text.Key = "help.coach"
	TrainerSection text.Key = "help.trainer"
	ChipsSection   text.Key = "help.chips"
	AdminSection   text.Key = "help.admin"
)

// Handler is one run of a command. Its fields hold the arguments.
type Handler interface {
	// Args sets the fields to their defaults, and declares the arguments that fill them.
	Args(Env) arg.List
	// Run is called once they are filled. An error that is a text.Problem or a games.Refusal undoes whatever
	// it changed, and is explained to the user.
	Run(*Call) (Outcome, error)
}

// Env is what the defaults and the ranges of arguments may depend on.
type Env struct {
	// Settings are the community's, and are not to be changed.
	Settings *settings.Settings
	Games    game.List
	InShell  bool
}

// New returns a zero handler of a type. It is for Spec.New, as in command.New[deal].
func New[T any, H interface {
	*T
	Handler
}]() Handler {
	return H(new(T))
}

// Plain is for Spec.New, when a command takes no arguments.
func Plain(run func(*Call) (Outcome, error)) func() Handler {
	return func() Handler { return plain(run) }
}

type plain func(*Call) (Outcome, error)

func (plain) Args(Env) arg.List              { return nil }
func (p plain) Run(c *Call) (Outcome, error) { return p(c) }
