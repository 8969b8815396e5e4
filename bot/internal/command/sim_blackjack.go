package command

import (
	"cmp"
	"context"
	"math"
	"strconv"
	"strings"

	"croupier/bot/internal/parse"
	"croupier/bot/internal/picture"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/sim"
	"croupier/games/odds"
	"croupier/games/simulate"
)

const allStrategies sim.Strategy = "all"

func (c *Call) takeRamp() (count.Ramp, error) {
	word, given := c.args.Option("ramp")
	if !given {
		return nil, nil
	}
	steps := strings.FieldsFunc(word.Text, func(r rune) bool { return strings.ContainsRune(",-/", r) })
	if len(steps) == 0 || len(steps) > simulate.Buckets/2 || strings.HasPrefix(word.Text, "-") {
		return nil, text.Refuse("input.ramp", simulate.Buckets/2)
	}
	var ramp count.Ramp
	for _, step := range steps {
		units, err := parse.Int(parse.NewWord(step), "ramp", 0, sim.MaxUnits)
		if err != nil {
			return nil, err
		}
		ramp = append(ramp, int(units))
	}
	return ramp, nil
}

func simBlackjack(c *Call) error {
	const noSitOut = math.MinInt
	config, strategies := sim.Config{Strategy: sim.Basic}, sim.Strategies()
	ramp, rampErr := c.takeRamp()
	if ramp != nil {
		config.Strategy = sim.HiLo
	}
	choose, strategyErr := settings.Choice("strategy", &config.Strategy, append(sim.Strategies(), allStrategies)...), error(nil)
	if word, given := c.args.OptionOrNext("strategy"); given {
		strategyErr = choose.Set(word)
	}
	switch {
	case strategyErr != nil && len(c.command.subs) > 0:
		return needsSubcommand(c)
	case ramp != nil && (!config.Strategy.Counts() || config.Strategy == sim.Kelly):
		return text.Refuse("input.no-ramp", string(config.Strategy))
	case config.Strategy != allStrategies:
		strategies = []sim.Strategy{config.Strategy}
	}
	rules, rulesErr := c.rules(settings.Blackjack)
	sitOut, sitOutErr := c.number("sitout", noSitOut, -10, 10)
	t, err := c.takeTrial(c.roundLimit() / int64(len(strategies)))
	if err := cmp.Or(strategyErr, rulesErr, rampErr, sitOutErr, err); err != nil {
		return err
	}
	config.Rules, config.Ramp, config.Bankroll = rules.Blackjack, ramp, float64(t.bankroll)/float64(t.base)
	if sitOut != noSitOut {
		config.SitOut = new(int(sitOut))
	}
	progress := c.progress(t.Rounds * int64(len(strategies)))
	return c.later(func(ctx context.Context, r *report) error {
		r.Say("sim.heading", settings.Blackjack.Key(), string(config.Strategy))
		r.Add(describeRules(r.Lang, config.Rules))
		if ramp != nil {
			r.Say("sim.ramp", view.Join(ramp, ",", strconv.Itoa))
		}
		if config.SitOut != nil {
			r.Say("sim.sitout", *config.SitOut)
		}
		if len(strategies) > 1 {
			return t.compare(ctx, r, config, progress)
		}
		return t.single(r, config, sim.Run(ctx, config, t.Plan))
	})
}

type counterFigures struct {
	simFigures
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

func (t trial) single(r *report, config sim.Config, result *simulate.Result) error {
	data := counterFigures{simFigures: t.summarize(r, result)}
	if config.Strategy == sim.Basic && config.SitOut == nil {
		r.Say("sim.off-the-top", view.Edge(exact.BasicStrategy(config.Rules).EV, 3))
	}
	t.saySegments(r, result, true)
	if config.Strategy.Counts() {
		data.RiskOfRuin = new(odds.RiskOfRuin(config.Bankroll, data.EV, result.Variance()))
		if data.EV > 0 && result.Variance() > 0 {
			data.N0 = new(result.Variance() / (data.EV * data.EV))
			data.Score = new(1e6 / *data.N0)
			r.Say("sim.counter", *data.N0, *data.Score, view.Percent(*data.RiskOfRuin), t.bankroll)
		}
		if data.EV <= z95*data.StdErr {
			r.Say(pick(data.EV < -z95*data.StdErr, "sim.losing", "sim.no-edge"))
		}
		data.ByTrueCount = byTrueCount(result)
		r.Say(pick(config.Strategy == sim.Omega2, "sim.by-half-count", "sim.by-count"))
		for _, f := range data.ByTrueCount {
			margin := z95 * math.Sqrt(count.Variance/(f.Share*float64(result.Rounds)))
			name := map[int]string{lowestCount: "≤", highestCount: "≥"}[f.TrueCount] + view.Signed(float64(f.TrueCount), 0)
			r.Add(view.Indent + r.Lang.Say("sim.count-row", name, view.Edge(f.EV, 1), 100*margin))
		}
	}
	t.drawCurves(r, t.curve(result))
	return figures(r, data)
}

const lowestCount, highestCount = -3, 5

// byTrueCount folds the rare counts into the lowest and the highest shown.
func byTrueCount(result *simulate.Result) []countFigures {
	var folded [highestCount - lowestCount + 1]simulate.Bucket
	for at, bucket := range result.Buckets {
		into := &folded[min(max(sim.TrueCount(at), lowestCount), highestCount)-lowestCount]
		into.Rounds, into.Net = into.Rounds+bucket.Rounds, into.Net+bucket.Net
	}
	var all []countFigures
	for at, bucket := range folded {
		if rounds := float64(bucket.Rounds); rounds > 0 {
			all = append(all, countFigures{lowestCount + at, rounds / float64(result.Rounds), float64(bucket.Net) / simulate.Unit / rounds})
		}
	}
	return all
}

type comparisonFigures struct {
	Rounds     int64                       `json:"rounds"`
	Strategies map[sim.Strategy]simFigures `json:"strategies"`
}

func (t trial) compare(ctx context.Context, r *report, config sim.Config, progress func(int64)) error {
	data := comparisonFigures{Rounds: t.Rounds, Strategies: map[sim.Strategy]simFigures{}}
	var curves [][]picture.Point
	var rows []string
	floor := math.Inf(1)
	for at, strategy := range sim.Strategies() {
		plan := t.Plan
		if config.Strategy = strategy; progress != nil {
			plan.Progress = func(done int64) { progress(int64(at)*t.Rounds + done) }
		}
		result := sim.Run(ctx, config, plan)
		own := t.figures(result)
		data.Strategies[strategy], data.Rounds, curves = own, min(data.Rounds, own.Rounds), append(curves, t.curve(result))
		rows = append(rows, picture.Swatch(at)+" "+r.Lang.Say("sim.row", string(strategy), view.Edge(own.EV, 2), 100*z95*own.StdErr, view.Edge(own.ROI, 2), t.chips(result.Net)))
		if own.Rounds < t.Rounds {
			rows = append(rows, view.Indent+r.Lang.Say("sim.stopped", own.Rounds))
		}
		if strategy != sim.Random && strategy != sim.Dealer {
			floor = math.Min(floor, t.chips(result.Trough))
		}
	}
	t.sayRounds(r, t.Rounds)
	r.Say("sim.columns")
	r.Add(strings.Join(rows, "\n"))
	// The two hopeless strategies leave by the bottom of the chart, or they would flatten all the others.
	for at := range 2 {
		curves[at] = above(curves[at], float64(t.bankroll)+2*floor-float64(t.base))
	}
	t.drawCurves(r, curves...)
	return figures(r, data)
}

// above cuts a line where it first falls to a floor.
func above(line []picture.Point, floor float64) []picture.Point {
	for at := 1; at < len(line); at++ {
		if from, to := line[at-1], line[at]; to.Y < floor {
			return append(line[:at], picture.Point{X: from.X + (to.X-from.X)*(from.Y-floor)/(from.Y-to.Y), Y: floor})
		}
	}
	return line
}
