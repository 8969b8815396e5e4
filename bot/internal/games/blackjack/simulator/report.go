package simulator

import (
	"fmt"
	"math"

	"croupier/bot/internal/command"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/sim"
	"croupier/games/simulate"
)

// Rarer counts than these are folded into them.
const lowestCount, highestCount = -3, 5

type strategyFigures struct {
	simulation.Figures
	riskFigures
	// PerHour is in base bets, and Ramp is as in count.Ramp.
	PerHour     float64        `json:"per_hour"`
	Ramp        []int          `json:"ramp,omitempty"`
	ByTrueCount []countFigures `json:"by_true_count,omitempty"`
}

type countFigures struct {
	TrueCount int     `json:"true_count"`
	Share     float64 `json:"share"`
	EV        float64 `json:"ev"`
}

// reportOne reports a single strategy's run.
func (s *simulated) reportOne(r *command.Report, result *simulate.Result) error {
	config := s.config
	figures := strategyFigures{Figures: s.trial.Summarize(r, result)}
	figures.PerHour = figures.EV * float64(s.speed)
	if config.Strategy.Counts() || s.given.Has("speed") {
		s.sayHourly(r, figures.Figures)
	}
	if config.Strategy == sim.Basic && config.SitOut == nil {
		r.Mention("sim.off-the-top", text.Var("ev", format.Edge(exact.BasicStrategy(config.Rules).EV, 3)))
	}
	if config.Strategy.Counts() {
		if result.Staked > 0 {
			figures.riskFigures = s.sayRisk(r, figures.Figures)
		} else {
			r.Say("sim.no-bets")
			figures.RiskOfRuin = new(0.0)
		}
		figures.Ramp = s.rampPlayed()
		figures.ByTrueCount = byTrueCount(result)
		s.sayByTrueCount(r, figures)
	}
	sayWhy(r, config, figures.Figures)
	r.TellChat("sim.segments-counted", text.Var("results", s.trial.Segments(r.Lang, result, true)))
	simulation.DrawCurves(r, s.trial.Curve(result))
	return command.Figures(r, figures)
}

func (s *simulated) sayHourly(r *command.Report, run simulation.Figures) {
	speed, base := float64(s.speed), float64(s.trial.Base)
	win := format.Signed(run.EV*speed*base, 1)
	margin, swing := text.Fixed("margin", simulation.Z95*run.StdErr*speed*base, 1), text.Fixed("swing", run.SD*math.Sqrt(speed)*base, 0)
	r.TellChat("sim.hourly", text.Count(s.speed), text.Var("win", win), margin, swing)
	r.Tabulate(scene.Row{Name: r.Lang.Say("report.hour", text.Count(s.speed)), Value: r.Lang.Figure(win), Detail: r.Lang.Say("report.swings", margin, swing)})
}

// rampPlayed returns the bets from the step below 1 up to where they stop changing, whatever was sat out.
func (s *simulated) rampPlayed() (bets []int) {
	always := s.config
	always.SitOut = nil
	for step := range maxRampSteps {
		bets = append(bets, always.Bet(step))
	}
	for len(bets) > 1 && bets[len(bets)-1] == bets[len(bets)-2] {
		bets = bets[:len(bets)-1]
	}
	return bets
}

// sayWhy explains, in a sentence each, the results that tend to surprise.
func sayWhy(r *command.Report, config sim.Config, run simulation.Figures) {
	switch counts := config.Strategy.Counts(); {
	case config.Strategy == sim.Random:
		r.Say("sim.why-random")
	case config.Strategy == sim.Dealer:
		r.Say("sim.why-dealer")
	case counts && config.CountingSystem().Tags[0] == 0:
		r.Say("sim.why-aces")
	case counts && run.EV < 0 && config.Rules.NaturalTenths() < blackjack.DefaultRules().NaturalTenths():
		r.Say("sim.why-payout", text.Var("payout", phrase.Payout(config.Rules)))
	}
}

func (s *simulated) sayByTrueCount(r *command.Report, figures strategyFigures) {
	r.Mention("sim.by-count", text.Var("kind", phrase.CountKind(s.config.CountingSystem())))
	var rows []scene.Row
	for _, row := range figures.ByTrueCount {
		name := r.Lang.Figure(s.nameStep(row.TrueCount))
		switch row.TrueCount {
		case lowestCount:
			name = r.Lang.Say("sim.below", text.Var("at", s.nameStep(lowestCount+1)))
		case highestCount:
			name = "≥" + name
		}
		margin := simulation.Z95 * math.Sqrt(count.Variance/(row.Share*float64(figures.Rounds)))
		r.Tell(format.Indent + r.Lang.Say("sim.count-row",
			text.Var("true", name),
			text.Fixed("share", 100*row.Share, 1),
			text.Var("ev", format.Edge(row.EV, 1)),
			text.Fixed("margin", 100*margin, 1),
			text.Var("bet", s.config.Bet(row.TrueCount)),
		))
		rows = append(rows, scene.Row{
			Name: name,
			Detail: format.Dotted(r.Lang.Figure(format.Fixed(100*row.Share, 1)+"%"),
				r.Lang.Figure(format.Edge(row.EV, 1))+" ± "+r.Lang.Figure(format.Fixed(100*margin, 1))),
			Value: fmt.Sprint("×", s.config.Bet(row.TrueCount)),
		})
	}
	r.Tabulate(rows...)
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
