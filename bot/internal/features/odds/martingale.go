package odds

import (
	"cmp"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/odds"
)

// coin is backed in place of a game's spot, for a fair chance.
const coin games.Spot = "coin"

// martingale is the arguments that the exact martingale and the simulated one share.
type martingale struct {
	odds.Martingale
	// on is empty for a chance that was given outright.
	on    games.Spot
	quote Quote
}

func (m *martingale) Args(env command.Env) arg.List {
	m.Martingale = odds.Martingale{Rounds: 100, Bankroll: 1000, Base: 1}
	m.quote = firstQuote(env)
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
	setChance := on.Set
	on.Allowed = spot.Allowed + ", " + on.Allowed
	on.Get = spot.Get
	on.Topic = spot.Topic
	on.Set = func(r *parse.Reader, word parse.Word) error {
		if spot.Recognizes(r, word) {
			return spot.Set(r, word)
		}
		if setChance(r, word) != nil {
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

// findChances sets the chances of what is backed. For a game's spot that is too slow for a transaction.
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

// sayFate says how a martingale ends.
func sayFate(r *command.Report, fate odds.Fate) {
	r.TellChat("martingale.answer", fateArgs(fate)...)
	r.Headline(
		r.Row("report.bust", format.Percent(fate.Bust)),
		r.Row("report.ahead", format.Percent(fate.Ahead)),
		r.Row("report.average", format.Signed(fate.EV, 2)),
	)
}
