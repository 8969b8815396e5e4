package simulator

import (
	"math"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/odds"
)

const (
	// scoreRounds makes SCORE the win in a hundred rounds on a bankroll of 10,000, at full Kelly.
	scoreRounds = 1e6
	// mostShown is as good as endless, in rounds or in chips.
	mostShown = 1e15
)

// riskFigures follow from a counter's EV and variance. Each range is what the ends of the EV's 95% interval give.
type riskFigures struct {
	N0         *float64 `json:"n0,omitempty"`
	Score      *float64 `json:"score,omitempty"`
	RiskOfRuin *float64 `json:"risk_of_ruin,omitempty"`
	// BankrollNeeded is in base bets.
	BankrollNeeded *float64 `json:"bankroll_needed,omitempty"`
	// An end of N0Range is null if the EV there is not positive.
	N0Range         *[2]*float64 `json:"n0_range,omitempty"`
	ScoreRange      *[2]float64  `json:"score_range,omitempty"`
	RiskOfRuinRange *[2]float64  `json:"risk_of_ruin_range,omitempty"`
}

// prospects are those of a play that has some EV and variance a round, in base bets.
type prospects struct{ ev, variance float64 }

func (p prospects) wins() bool { return p.ev > 0 && p.variance > 0 }

// n0 is how many rounds it takes for the expected win to equal one deviation, or nil if it never does.
func (p prospects) n0() *float64 {
	if !p.wins() {
		return nil
	}
	return new(p.variance / (p.ev * p.ev))
}

func (p prospects) score() float64 {
	if !p.wins() {
		return 0
	}
	return scoreRounds / *p.n0()
}

func (p prospects) ruin(bankroll float64) float64 { return odds.RiskOfRuin(bankroll, p.ev, p.variance) }

// bankrollFor is the inverse of ruin, for a play that wins.
func (p prospects) bankrollFor(ruin float64) float64 {
	return -p.variance * math.Log(ruin) / (2 * p.ev)
}

func (s *simulated) sayRisk(r *command.Report, run simulation.Figures) riskFigures {
	bankroll := s.config.Bankroll
	margin := simulation.Z95 * run.StdErr
	at := func(ev float64) prospects { return prospects{ev: ev, variance: run.SD * run.SD} }
	low, middle, high := at(run.EV-margin), at(run.EV), at(run.EV+margin)
	figures := riskFigures{
		N0:              middle.n0(),
		RiskOfRuin:      new(middle.ruin(bankroll)),
		N0Range:         &[2]*float64{high.n0(), low.n0()},
		ScoreRange:      &[2]float64{low.score(), high.score()},
		RiskOfRuinRange: &[2]float64{high.ruin(bankroll), low.ruin(bankroll)},
	}
	if middle.wins() {
		figures.Score = new(middle.score())
		figures.BankrollNeeded = new(middle.bankrollFor(s.ruin))
		s.sayProspects(r, low, middle, high)
	}
	if !low.wins() {
		r.Say(text.Either(high.ev < 0, "sim.losing", "sim.no-edge"))
	}
	return figures
}

// sayProspects gives each figure with its range. The middle and the high end must win.
func (s *simulated) sayProspects(r *command.Report, low, middle, high prospects) {
	rounded := func(p prospects, figure func(prospects) float64) format.Figure {
		if !p.wins() || figure(p) > mostShown {
			return "∞"
		}
		return format.Chips(format.Round(math.Round(figure(p))))
	}
	n0 := func(p prospects) float64 { return *p.n0() }
	chipsNeeded := func(p prospects) float64 { return p.bankrollFor(s.ruin) * float64(s.trial.Base) }
	ruin := func(p prospects) format.Figure { return writeRuin(p.ruin(s.config.Bankroll)) }
	score := func(p prospects) format.Figure { return format.Fixed(p.score(), 1) }
	bankroll, risk := text.Var("bankroll", s.trial.Bankroll), text.Var("ruin", format.Percent(s.ruin))
	r.Tabulate(
		likely{score(middle), score(low), score(high)}.say(r, "sim.score", "score", "report.score"),
		likely{rounded(middle, n0), rounded(high, n0), rounded(low, n0)}.say(r, "sim.n0", "n0", "report.n0"),
		likely{ruin(middle), ruin(high), ruin(low)}.say(r, text.Either(ruin(high) == ruin(low), "sim.ruin-settled", "sim.ruin"), "ruin", "report.ruin", bankroll),
		likely{rounded(middle, chipsNeeded), rounded(high, chipsNeeded), rounded(low, chipsNeeded)}.say(r, "sim.bankroll", "chips", "report.needed", risk),
	)
}

// likely is a figure, and the ends of its range.
type likely struct{ figure, least, most format.Figure }

// say gives the chat a message that has the figure in a variable, and returns the page's row. Terms fill both.
func (l likely) say(r *command.Report, message text.Key, variable string, name text.Key, terms ...text.Arg) scene.Row {
	ends := []text.Arg{text.Var("least", l.least), text.Var("most", l.most)}
	r.TellChat(message, slices.Concat(terms, ends, []text.Arg{text.Var(variable, l.figure)})...)
	row := scene.Row{Name: r.Lang.Say(name, terms...), Value: r.Lang.Figure(l.figure)}
	if l.least != l.most {
		row.Detail = r.Lang.Say("report.likely", ends...)
	}
	return row
}

// writeRuin gives no digits for a tiny risk, since they would come from the run's noise.
func writeRuin(risk float64) format.Figure {
	if risk < 0.0001 {
		return "<0.01%"
	}
	return format.Percent(risk)
}
