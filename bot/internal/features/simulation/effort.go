// Package simulation is what every /sim has in common: how much to play, and how to report it.
package simulation

import (
	"encoding/binary"
	"math"
	"strconv"

	"croupier/bot/internal/command"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
	"croupier/games/simulate"
)

// Parent is the command that a game's simulation is a subcommand of.
const Parent = "sim"

// Module is /sim, which only leads to its subcommands.
var Module = module.Module{
	Commands: []command.Spec{{Name: Parent, Section: command.CoachSection, Where: command.Shell}},
}

const (
	// ChatRounds is the most that a chat may ask of a simulation. The slowest take about half of the minute allowed.
	ChatRounds = 500_000_000
	// shellRounds is years of work, and keeps every sum within an int64.
	shellRounds = 1_000_000_000_000_000
	maxThreads  = 1024
	// Z95 is the half-width of a 95% interval, in standard errors.
	Z95 = 1.96
)

// Effort is the arguments that say how much to simulate, and from which seed.
type Effort struct {
	// Plan is ready once Settle has returned.
	simulate.Plan
	// count bounds the rounds, under whatever name they go by.
	count parse.Range
	// seed is -1 unless one was given.
	seed int64
}

// Args declares the rounds, under a name and with a default and a limit for chats, then the seed and the threads.
func (e *Effort) Args(env command.Env, name string, usual, mostInChat int64) arg.List {
	e.Rounds = usual
	e.seed = -1
	e.count = parse.Range{Name: name, Least: 1, Most: mostInChat}
	threads := arg.Int("threads", &e.Threads, 1, maxThreads).Hide()
	if env.InShell {
		e.count.Most = shellRounds
		threads.Hidden = false
	}
	return arg.List{arg.Int(name, &e.Rounds, 1, e.count.Most), arg.Int("seed", &e.seed, 0, math.MaxInt64), threads}
}

// Settle completes the plan. Each of its rounds counts as cost rounds against the limit.
func (e *Effort) Settle(c *command.Call, cost int) error {
	e.count.Most /= int64(cost)
	if !c.Given.Has(e.count.Name) {
		e.Rounds = min(e.Rounds, e.count.Most)
	}
	// A random seed is kept short, so that it is easy to type again.
	random := c.Source.NewSeed()
	e.Seed = uint64(binary.BigEndian.Uint32(random[:]) % 1_000_000)
	if e.seed >= 0 {
		e.Seed = uint64(e.seed)
	}
	// A chat's job gets one core, so that the tables keep the others.
	if !c.InShell {
		e.Threads = 1
	}
	e.Progress = Progress(c, e.Rounds)
	return arg.Check(e.Rounds, e.count)
}

// SeedArg returns the argument for {{.seed}}, which is written without commas.
func (e *Effort) SeedArg() text.Arg { return text.Var("seed", strconv.FormatUint(e.Seed, 10)) }

// Progress returns what tells the asker how much of a total is done, or nil.
func Progress(c *command.Call, total int64) func(done int64) {
	if tell := c.Request.Progress; tell != nil {
		return func(done int64) { tell(done, total) }
	}
	return nil
}
