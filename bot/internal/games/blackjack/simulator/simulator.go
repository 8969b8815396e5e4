// Package simulator is /sim blackjack: its arguments, and its reports on the runs of package sim.
package simulator

import (
	"cmp"
	"context"
	"math"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/games/blackjack/typed"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games/blackjack/sim"
	"croupier/games/cards"
)

const (
	allStrategies sim.Strategy = "all"
	// noSitOut is outside the argument's range.
	noSitOut   = math.MinInt
	usualSpeed = 100
	maxSpeed   = 10_000
	usualRuin  = 0.05
)

// Command declares /sim blackjack.
var Command = command.Spec{Name: "blackjack", Parent: simulation.Parent, Default: true, New: command.New[simulated]}

// simulated holds the arguments of one simulation.
type simulated struct {
	config          sim.Config
	system          typed.System
	ramp            typedRamp
	sitOut, players int
	// speed is in rounds an hour, and ruin is the risk for which a bankroll is found.
	speed int
	ruin  float64
	rules ruleset.Rules
	trial simulation.Trial
	given arg.Given
	// progress is told of the rounds of all the strategies together.
	progress func(done int64)
}

func (s *simulated) Args(env command.Env) arg.List {
	s.config.Strategy = sim.Basic
	s.sitOut = noSitOut
	s.players = 1
	s.speed = usualSpeed
	s.ruin = usualRuin
	s.rules = ruleset.In(env.Settings)
	system := s.system.Args()
	system[0] = system[0].Or("strategy")
	return slices.Concat(
		arg.List{arg.OneOf("strategy", &s.config.Strategy, "", append(sim.Strategies(), allStrategies)...).At(arg.Next)},
		system,
		arg.List{arg.OnOff("indices", &s.config.Indices), arg.Flag("indices", &s.config.Indices).Renamed("with-indices").Hide()},
		s.ramp.args(),
		arg.List{
			s.kellyArg(),
			arg.Int("sitout", &s.sitOut, -10, 10),
			arg.Int("players", &s.players, 1, sim.MaxOthers+1).Explained("option.seated"),
			arg.Int("cut", &s.config.Cut, 1, cards.MaxDecks*cards.DeckSize),
			arg.Int("speed", &s.speed, 1, maxSpeed),
			arg.Share("ruin", &s.ruin, 0.0001, 0.99, 0.99).Or("ror"),
			s.rules.Arg(),
		},
		s.trial.Args(env),
	)
}

// kellyArg takes a share by its name, such as "half", or as a number.
func (s *simulated) kellyArg() arg.Spec {
	s.config.KellyShare = 1
	spec := arg.Share("kelly", &s.config.KellyShare, 0.01, 2, 2).Suggest("full", "half", "quarter")
	spec.Topic = "kelly"
	readNumber := spec.Set
	spec.Set = func(r *parse.Reader, word parse.Word) error {
		return readNumber(r, parse.NewWord(cmp.Or(r.Vocabulary("kelly").Meaning(word.Text), word.Raw)))
	}
	return spec
}

func (s *simulated) Run(c *command.Call) (command.Outcome, error) {
	s.given = c.Given
	if err := cmp.Or(s.settleStrategy(), s.settleTable()); err != nil {
		return command.Outcome{}, err
	}
	runs := 1
	if s.config.Strategy == allStrategies {
		runs = len(sim.Strategies())
	}
	// Rounds with other players take longer, so each seat counts against a chat's limit.
	if err := s.trial.Settle(c, runs*s.players); err != nil {
		return command.Outcome{}, err
	}
	s.config.Bankroll = float64(s.trial.Bankroll) / float64(s.trial.Base)
	s.progress = simulation.Progress(c, s.trial.Rounds*int64(runs))
	return c.MuchLater(s.report), nil
}

// settleStrategy infers the strategy from the other arguments, if it was not named.
func (s *simulated) settleStrategy() (err error) {
	config := &s.config
	if s.ramp.falls() && !s.given.Has("strategy") && !s.system.IsGiven(s.given) {
		return arg.Blame("ramp", text.Refuse("input.ramp-or-system", text.Word(s.ramp.typed)))
	}
	if s.trial.Base, err = s.ramp.settleBase(s.trial.Base, s.given.Has("base")); err != nil {
		return err
	}
	config.Ramp = s.ramp.settle()
	if s.system.IsGiven(s.given) {
		config.System = &s.system.System
	}
	if s.sitOut != noSitOut {
		config.SitOut = &s.sitOut
	}
	switch {
	case s.given.Has("strategy"):
		// A strategy that was named stands.
	case s.given.Has("kelly"):
		config.Strategy = sim.Kelly
	case s.ramp.isGiven(), config.System != nil, config.Indices:
		config.Strategy = sim.HiLo
	}
	return cmp.Or(s.refuseUnused(), s.system.Settle(s.given))
}

// refuseUnused refuses an argument that the strategy has no use for.
func (s *simulated) refuseUnused() error {
	config := s.config
	unused := func(name string) error {
		return arg.Blame(name, text.Refuse("input.unused", text.Var("strategy", string(config.Strategy)), text.Var("name", name)))
	}
	counts, several := config.Strategy.Counts(), config.Strategy == allStrategies
	switch {
	case s.ramp.isGiven() && (!counts || config.Strategy == sim.Kelly):
		return arg.Blame("ramp", text.Refuse("input.no-ramp", text.Var("strategy", string(config.Strategy))))
	case s.ramp.optimal && several:
		return unused("ramp=optimal")
	case config.System != nil && (several || config.Strategy == sim.Omega2 || !counts && config.SitOut == nil):
		return unused("system")
	case config.Indices && (several || !counts):
		return unused("indices")
	case s.given.Has("kelly") && config.Strategy != sim.Kelly && !several:
		return unused("kelly")
	default:
		return nil
	}
}

func (s *simulated) settleTable() error {
	s.config.Rules = s.rules.Engine()
	s.config.Others = s.players - 1
	if s.given.Has("cut") && s.given.Has("penetration") {
		return arg.Blame("cut", text.Refuse("input.cut-or-penetration"))
	}
	return arg.Check(int64(max(s.config.Cut, 1)), parse.Range{Name: "cut", Least: 1, Most: int64(s.rules.Decks * cards.DeckSize)})
}

func (s *simulated) report(ctx context.Context, r *command.Report) error {
	if s.ramp.optimal {
		least, most := s.ramp.ends()
		s.config.Ramp = sim.OptimalRamp(ctx, s.config, least, most, s.trial.Plan)
	}
	r.Open(r.Lang.Say("sim.heading", text.Var("game", ruleset.GameID.Title()), text.Var("play", s.namePlay(r.Lang))))
	r.ShowTags(phrase.Rules(r.Lang, s.config.Rules))
	s.sayTerms(r)
	if s.ramp.optimal && ctx.Err() != nil {
		r.Say("sim.rough-ramp")
	}
	if s.config.Strategy == allStrategies {
		return s.compare(ctx, r)
	}
	return s.reportOne(r, sim.Run(ctx, s.config, s.trial.Plan))
}
