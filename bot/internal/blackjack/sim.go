package blackjack

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

	"croupier/bot/internal/blackjack/phrase"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/simulation"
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
	// Rounds with other players take several times as long, and count for that against a chat's limit.
	costPerOther = 3
)

// simulated is /sim blackjack.
type simulated struct {
	config          sim.Config
	system          typedSystem
	ramp            typedRamp
	sitOut, players int
	// speed is in rounds an hour, and ruin is the risk for which a bankroll is found.
	speed int
	ruin  float64
	rules rules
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
	s.rules = rulesOf(env.Settings)
	players := arg.Int("players", &s.players, 1, sim.MaxOthers+1)
	players.Summary = "option.seated"
	system := s.system.args()
	system[0] = system[0].Or("strategy")
	return slices.Concat(
		arg.List{arg.OneOf("strategy", &s.config.Strategy, "", append(sim.Strategies(), allStrategies)...).At(arg.Next)},
		system,
		arg.List{arg.Toggle("indices", &s.config.Indices, "", "off", "on"), arg.Flag("indices", &s.config.Indices).Renamed("with-indices").Hide()},
		s.ramp.args(),
		arg.List{
			s.kellyArg(),
			arg.Int("sitout", &s.sitOut, -10, 10),
			players,
			arg.Int("cut", &s.config.Cut, 1, cards.MaxDecks*cards.DeckSize),
			arg.Int("speed", &s.speed, 1, maxSpeed),
			arg.Ratio("ruin", &s.ruin, 0.0001, 0.99).Or("ror"),
			s.rules.arg(),
		},
		s.trial.Args(env),
	)
}

// kellyArg takes a share by its name, such as "half", or as a number.
func (s *simulated) kellyArg() arg.Spec {
	s.config.KellyShare = 1
	spec := arg.Ratio("kelly", &s.config.KellyShare, 0.01, 2).Suggest("full", "half", "quarter")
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
	if err := s.trial.Settle(c, runs*(1+costPerOther*s.config.Others)); err != nil {
		return command.Outcome{}, err
	}
	s.config.Bankroll = float64(s.trial.Bankroll) / float64(s.trial.Base)
	s.progress = simulation.Progress(c, s.trial.Rounds*int64(runs))
	return c.MuchLater(s.report), nil
}

// settleStrategy takes a strategy that was not named from the other arguments, and refuses those that it has no use for.
func (s *simulated) settleStrategy() (err error) {
	config := &s.config
	if config.Ramp, err = s.ramp.settle(); err != nil {
		return err
	}
	if s.system.isGiven(s.given) {
		config.System = &s.system.System
	}
	if s.sitOut != noSitOut {
		config.SitOut = &s.sitOut
	}
	switch {
	case s.given.Has("strategy"):
	case s.given.Has("kelly"):
		config.Strategy = sim.Kelly
	case s.ramp.isGiven(), config.System != nil, config.Indices:
		config.Strategy = sim.HiLo
	}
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
		return s.system.settle(s.given)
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
		s.config.Ramp = sim.OptimalRamp(ctx, s.config, s.ramp.least, s.ramp.most, s.trial.Plan)
	}
	r.Say("sim.heading", text.Var("game", id.Title()), text.Var("play", s.namePlay(r.Lang)))
	r.Add(phrase.Rules(r.Lang, s.config.Rules))
	s.sayTerms(r)
	if s.ramp.optimal && ctx.Err() != nil {
		r.Say("sim.rough-ramp")
	}
	if s.config.Strategy == allStrategies {
		return s.compare(ctx, r)
	}
	return s.reportOne(r, sim.Run(ctx, s.config, s.trial.Plan))
}

// namePlay names the strategy as it is typed, or else by its system.
func (s *simulated) namePlay(lang *text.Language) string {
	config, name := s.config, string(s.config.Strategy)
	switch {
	case config.System == nil && !config.Indices:
		return name
	case config.System == nil:
	case config.Strategy == sim.Kelly || !config.Strategy.Counts():
		name += " · " + s.system.name(lang)
	default:
		name = s.system.name(lang)
	}
	if config.Indices && config.Strategy != sim.HiLoIndices || config.System != nil && config.Strategy == sim.HiLoIndices {
		return lang.Say("sim.with-indices", text.Var("play", name))
	}
	return name
}

func (s *simulated) sayTerms(r *command.Report) {
	config := s.config
	if s.given.Has("tags") {
		r.Add(describeTags(r.Lang, config.CountingSystem(), config.Rules.Decks))
	}
	if config.Ramp != nil {
		r.Say(text.Either(s.ramp.optimal, "sim.optimal-ramp", "sim.ramp"),
			text.Var("ramp", format.Join(config.Ramp, ",", strconv.Itoa)), text.Var("base", s.trial.Base))
	}
	if s.given.Has("kelly") {
		r.Say("sim.kelly-share", text.Var("share", format.Percent(config.KellyShare)))
	}
	if config.SitOut != nil {
		r.Say("sim.sitout", text.Var("kind", countKind(config.CountingSystem())), text.Var("at", s.nameStep(*config.SitOut+1)))
	}
	if config.Others > 0 {
		r.Say("sim.others", text.Count(config.Others))
	}
	if config.Cut > 0 {
		r.Say("sim.cut", text.Count(config.Cut))
	}
}

// nameStep writes the count at which a step starts. A running count goes up by whole tags.
func (s *simulated) nameStep(step int) string {
	system := s.config.CountingSystem()
	from := system.CountAt(float64(step), s.rules.Decks)
	if scale := float64(system.Scale()); system.Imbalance() != 0 {
		from = math.Ceil(from*scale) / scale
	}
	return nameCount(from)
}
