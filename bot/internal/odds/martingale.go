package odds

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/picture"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/odds"
)

// coin is backed in place of a game's spot, for a fair chance.
const coin games.Spot = "coin"

// martingale is the arguments of one, exact or simulated.
type martingale struct {
	odds.Martingale
	// on is empty for a chance that was given outright.
	on    games.Spot
	quote Quote
}

func (m *martingale) Args(env command.Env) arg.List {
	m.Martingale = odds.Martingale{Rounds: 100, Bankroll: 1000, Base: 1}
	m.quote = quote(env)
	return append(arg.List{
		arg.Int("rounds", &m.Rounds, 1, odds.MaxRounds),
		arg.Int("bankroll", &m.Bankroll, 1, settings.MostChips).AsText(),
		arg.Int("base", &m.Base, 1, settings.MostChips).AsText(),
		m.onArg(),
		arg.Int("limit", &m.Limit, 1, settings.MostChips).AsText(),
		arg.Toggle("tie", &m.ResetOnTie, "", "repeat", "reset"),
	}, m.quote.Rules...)
}

// onArg declares what is backed: a spot, or a chance of winning.
func (m *martingale) onArg() arg.Spec {
	backable := slices.Concat(m.quote.EvenMoney, []games.Spot{coin})
	m.on = backable[0]
	spot := arg.OneOf("on", &m.on, "spot", backable...)
	on := arg.Ratio("on", &m.Win, 0, 1).Suggest(slices.Concat(spot.Suggested, []string{"18/37", "18/38"})...)
	chance := on.Set
	on.Allowed = spot.Allowed + ", " + on.Allowed
	on.Get = spot.Get
	on.Set = func(r *parse.Reader, word parse.Word) error {
		if spot.Recognizes(r, word) {
			return spot.Set(r, word)
		}
		if chance(r, word) != nil {
			return text.Refuse("input.on", text.Word(word.Raw), text.Var("choices", spot.Allowed))
		}
		m.on = ""
		return nil
	}
	return on
}

// check refuses a base that could never be staked.
func (m *martingale) check() error {
	return cmp.Or(
		arg.Check(m.Base, parse.Range{Name: "base", Least: 1, Most: m.Bankroll}),
		arg.Check(cmp.Or(m.Limit, m.Base), parse.Range{Name: "limit", Least: m.Base, Most: settings.MostChips}),
	)
}

// findChances is slow work for a game's spot.
func (m *martingale) findChances() {
	switch m.on {
	case "":
	case coin:
		m.Win = 0.5
	default:
		chance := m.quote.Chance(m.on)
		m.Win, _ = chance.Win.Float64()
		m.Tie = chance.Push
	}
}

func (m *martingale) sayTerms(r *command.Report) {
	r.Say("martingale.heading",
		text.Count(m.Rounds), text.Var("bankroll", m.Bankroll), text.Var("base", m.Base), text.Var("chance", format.Percent(m.Win)))
	if m.Limit > 0 {
		r.Say("martingale.limit", text.Var("limit", m.Limit))
	}
	if m.ResetOnTie && m.Tie > 0 {
		r.Say("martingale.reset")
	}
}

// fateArgs fills {{.bust}}, {{.ahead}} and {{.average}}.
func fateArgs(fate odds.Fate) []text.Arg {
	return []text.Arg{
		text.Var("bust", format.Percent(fate.Bust)),
		text.Var("ahead", format.Percent(fate.Ahead)),
		text.Var("average", format.Signed(fate.EV, 2)),
	}
}

type exactMartingale struct{ martingale }

func (m *exactMartingale) Run(c *command.Call) (command.Outcome, error) {
	return c.Later(m.report), m.check()
}

type martingaleFigures struct {
	Bust     float64 `json:"bust"`
	Ahead    float64 `json:"ahead"`
	EV       float64 `json:"ev"`
	Survives int     `json:"survives"`
}

func (m *exactMartingale) report(_ context.Context, r *command.Report) error {
	m.findChances()
	fate, err := m.Solve()
	if errors.Is(err, odds.ErrTooManyStates) {
		return text.Refuse("martingale.too-big")
	}
	if err != nil {
		return err
	}
	m.sayTerms(r)
	r.Say("martingale.answer", fateArgs(fate)...)
	r.Say("martingale.survives", text.Count(m.Survives()), text.Var("stake", m.Base<<(m.Survives()+1)))
	r.Say("martingale.meaning")
	if r.WantsPicture {
		line := []picture.Point{{}}
		for round, bust := range fate.BustBy {
			line = append(line, picture.Point{X: float64(round + 1), Y: bust})
		}
		r.Say("martingale.chart")
		r.Picture = picture.Plot{
			Title:   r.Lang.Say("plot.bust"),
			Terms:   r.Line(0),
			Across:  r.Lang.Say("plot.rounds"),
			Up:      r.Lang.Say("plot.chance"),
			Lines:   []picture.Line{{Name: r.Lang.Say("plot.bust-by"), Points: line}},
			Percent: true,
		}.PNG()
	}
	return command.Figures(r, martingaleFigures{Bust: fate.Bust, Ahead: fate.Ahead, EV: fate.EV, Survives: m.Survives()})
}
