package simulation

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
)

const (
	defaultRounds = 1_000_000
	// MaxBase is the largest base bet, in chips.
	MaxBase = 1_000_000
	// basesInBankroll sizes a bankroll that is not given.
	basesInBankroll = 1000
)

// Trial is a simulation of rounds at a table, and the chips to show it in.
type Trial struct {
	Effort
	Base, Bankroll int64
}

// Args declares the chips and the effort.
func (t *Trial) Args(env command.Env) arg.List {
	t.Base = 10
	chips := arg.List{
		arg.Int("bankroll", &t.Bankroll, 1, settings.MostChips).AsText(),
		arg.Int("base", &t.Base, 1, MaxBase).AsText(),
	}
	return append(chips, t.Effort.Args(env, "rounds", defaultRounds, ChatRounds)...)
}

// Settle completes the trial. It is to be played so many times over, and each counts against the limit on rounds.
func (t *Trial) Settle(c *command.Call, runs int) error {
	if t.Bankroll == 0 {
		t.Bankroll = basesInBankroll * t.Base
	}
	if err := t.Effort.Settle(c, runs); err != nil {
		return err
	}
	return arg.Check(t.Bankroll, parse.Range{Name: "bankroll", Least: t.Base, Most: settings.MostChips})
}
