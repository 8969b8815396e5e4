package blackjack

import (
	"math"

	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/simulation"
	"croupier/bot/internal/text"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/sim"
	"croupier/games/odds"
	"croupier/games/simulate"
)

// Rarer counts than these are folded into them.
const lowestCount, highestCount = -3, 5

type strategyFigures struct {
	simulation.Figures
	N0          *float64       `json:"n0,omitempty"`
	Score       *float64       `json:"score,omitempty"`
	RiskOfRuin  *float64       `json:"risk_of_ruin,omitempty"`
	ByTrueCount []countFigures `json:"by_true_count,omitempty"`
}

type countFigures struct {
	TrueCount int     `json:"true_count"`
	Share     float64 `json:"share"`
	EV        float64 `json:"ev"`
}

// reportOne reports a single strategy's run.
func (s *simulated) reportOne(r *command.Report, result *simulate.Result) error {
	figures := strategyFigures{Figures: s.trial.Summarize(r, result)}
	if s.config.Strategy == sim.Basic && s.config.SitOut == nil {
		r.Say("sim.off-the-top", text.Var("ev", format.Edge(exact.BasicStrategy(s.config.Rules).EV, 3)))
	}
	r.Say("sim.segments-counted", text.Var("results", s.trial.Segments(result, true)))
	if s.config.Strategy.Counts() {
		s.sayRisk(r, &figures, result.Variance())
		figures.ByTrueCount = byTrueCount(result)
		s.sayByTrueCount(r, figures)
	}
	simulation.DrawCurves(r, s.trial.Curve(result))
	return command.Figures(r, figures)
}

func (s *simulated) sayRisk(r *command.Report, figures *strategyFigures, variance float64) {
	ev, margin := figures.EV, simulation.Z95*figures.StdErr
	figures.RiskOfRuin = new(odds.RiskOfRuin(s.config.Bankroll, ev, variance))
	if ev > 0 && variance > 0 {
		figures.N0 = new(variance / (ev * ev))
		figures.Score = new(1e6 / *figures.N0)
		r.Say("sim.counter", text.Fixed("n0", *figures.N0, 0), text.Fixed("score", *figures.Score, 1),
			text.Var("ruin", format.Percent(*figures.RiskOfRuin)), text.Var("bankroll", s.trial.Bankroll))
	}
	if ev <= margin {
		r.Say(text.Either(ev < -margin, "sim.losing", "sim.no-edge"))
	}
}

func (s *simulated) sayByTrueCount(r *command.Report, figures strategyFigures) {
	r.Say(text.Either(s.config.Strategy == sim.Omega2, "sim.by-half-count", "sim.by-count"))
	for _, row := range figures.ByTrueCount {
		name := signed(row.TrueCount)
		switch row.TrueCount {
		case lowestCount:
			name = "≤" + name
		case highestCount:
			name = "≥" + name
		}
		margin := simulation.Z95 * math.Sqrt(count.Variance/(row.Share*float64(figures.Rounds)))
		line := r.Lang.Say("sim.count-row", text.Var("true", name), text.Var("ev", format.Edge(row.EV, 1)), text.Fixed("margin", 100*margin, 1))
		r.Add(format.Indent + line)
	}
}

func byTrueCount(result *simulate.Result) []countFigures {
	var folded [highestCount - lowestCount + 1]simulate.Bucket
	for at, bucket := range result.Buckets {
		into := &folded[min(max(sim.TrueCount(at), lowestCount), highestCount)-lowestCount]
		into.Rounds += bucket.Rounds
		into.Net += bucket.Net
	}
	var rows []countFigures
	for at, bucket := range folded {
		if rounds := float64(bucket.Rounds); rounds > 0 {
			rows = append(rows, countFigures{
				TrueCount: lowestCount + at,
				Share:     rounds / float64(result.Rounds),
				EV:        float64(bucket.Net) / simulate.Unit / rounds,
			})
		}
	}
	return rows
}
