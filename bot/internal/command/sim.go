package command

import (
	"cmp"
	"context"
	"encoding/binary"
	"math"
	"strconv"

	"croupier/bot/internal/parse"
	"croupier/bot/internal/picture"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games/baccarat"
	"croupier/games/niuniu"
	"croupier/games/simulate"
)

const (
	defaultRounds = 1_000_000
	chatRounds    = 100_000_000
	// shellRounds is years of work, and keeps every sum within an int64.
	shellRounds = 1_000_000_000_000_000
	// z95 is the half-width of a 95% interval, in standard errors.
	z95 = 1.96
)

// trial is how much to simulate, and how to show it in chips.
type trial struct {
	simulate.Plan
	base, bankroll int64
}

func (c *Call) roundLimit() int64 {
	if c.Request.Shell != nil {
		return shellRounds
	}
	return chatRounds
}

func (c *Call) takeSeed() (uint64, error) {
	random := c.Source.NewSeed()
	seed, err := c.number("seed", int64(binary.BigEndian.Uint32(random[:])%1_000_000), 0, math.MaxInt64)
	return uint64(seed), err
}

// progress returns what tells the shell how much of a total is done, or nil.
func (c *Call) progress(total int64) func(int64) {
	if shell := c.Request.Shell; shell != nil && shell.Progress != nil {
		return func(done int64) { shell.Progress(done, total) }
	}
	return nil
}

// takePlan gives a chat's job one core, so that the tables keep the others.
func (c *Call) takePlan(name string, fallback, most int64) (simulate.Plan, error) {
	rounds, roundsErr := c.number(name, min(fallback, most), 1, most)
	seed, seedErr := c.takeSeed()
	threads, threadsErr := c.number("threads", 0, 1, 1024)
	if c.Request.Shell == nil {
		threads = 1
	}
	c.Long = true
	return simulate.Plan{Rounds: rounds, Seed: seed, Threads: int(threads), Progress: c.progress(rounds)}, cmp.Or(roundsErr, seedErr, threadsErr)
}

func (c *Call) takeTrial(mostRounds int64) (trial, error) {
	plan, planErr := c.takePlan("rounds", defaultRounds, mostRounds)
	base, baseErr := c.number("base", 10, 1, 1_000_000)
	bankroll, bankrollErr := c.number("bankroll", 1000*base, base, settings.MostChips)
	return trial{plan, base, bankroll}, cmp.Or(planErr, baseErr, bankrollErr)
}

// simFigures are in base bets.
type simFigures struct {
	Rounds      int64       `json:"rounds"`
	Seed        uint64      `json:"seed"`
	EV          float64     `json:"ev"`
	StdErr      float64     `json:"stderr"`
	SD          float64     `json:"sd"`
	ROI         float64     `json:"roi"`
	MaxDrawdown float64     `json:"max_drawdown"`
	Segments    [10]float64 `json:"segments"`
	Exact       *float64    `json:"exact,omitempty"`
}

func (t trial) figures(result *simulate.Result) simFigures {
	data := simFigures{
		Rounds: result.Rounds, Seed: t.Seed, EV: result.EV(), StdErr: result.StdErr(), SD: math.Sqrt(result.Variance()),
		ROI: result.ROI(), MaxDrawdown: float64(result.Drawdown) / simulate.Unit,
	}
	for at, segment := range result.Segments() {
		data.Segments[at] = float64(segment.Net) / simulate.Unit
	}
	return data
}

func (t trial) chips(amount int64) float64 { return float64(amount) / simulate.Unit * float64(t.base) }

func (t trial) sayRounds(r *report, done int64) {
	r.Say("sim.rounds", done, t.base, strconv.FormatUint(t.Seed, 10))
	if done < t.Rounds {
		r.Say("sim.stopped", done)
	}
}

// summarize says what every simulation has in common.
func (t trial) summarize(r *report, result *simulate.Result) simFigures {
	data := t.figures(result)
	t.sayRounds(r, result.Rounds)
	r.Say("sim.summary", t.chips(result.Net), view.Edge(data.EV, 3), 100*z95*data.StdErr, view.Edge(data.ROI, 3), data.SD, t.chips(result.Drawdown))
	return data
}

func (t trial) saySegments(r *report, result *simulate.Result, counted bool) {
	segments := result.Segments()
	r.Say(pick(counted, "sim.segments-counted", "sim.segments"), view.Join(segments[:], " · ", func(segment simulate.Mark) string {
		net := r.Lang.Say("sim.amount", t.chips(segment.Net))
		if counted {
			return net + " (" + view.Signed(float64(segment.Count), 0) + ")"
		}
		return net
	}))
}

func (t trial) curve(result *simulate.Result) []picture.Point {
	var line []picture.Point
	for _, mark := range result.Curve {
		line = append(line, picture.Point{X: float64(mark.Rounds), Y: float64(t.bankroll) + t.chips(mark.Net)})
	}
	return line
}

func (t trial) drawCurves(r *report, lines ...[]picture.Point) {
	if r.wantsPicture {
		r.Say("sim.chart")
		r.draw(picture.Plot{Lines: lines}.PNG)
	}
}

// flat reports a flat-betting simulation beside its exact value.
func (t trial) flat(r *report, result *simulate.Result, exact float64) simFigures {
	data := t.summarize(r, result)
	data.Exact = &exact
	r.Say("sim.exact", view.Edge(exact, 3))
	t.saySegments(r, result, false)
	return data
}

func simBaccarat(c *Call) error {
	for i, arg := range c.args {
		if arg.Key == "on" || arg.Key == "spot" || arg.Key == "strategy" {
			if c.args[i].Key = ""; parse.Spots[arg.Text] == "" {
				return text.Refuse("spot.unknown", arg.Quoted())
			}
		}
	}
	spot, _ := parse.Pick(&c.args, parse.Spots)
	spot = cmp.Or(spot, baccarat.Banker)
	rules, rulesErr := c.rules(settings.Baccarat)
	t, err := c.takeTrial(c.roundLimit())
	if err := cmp.Or(rulesErr, err); err != nil {
		return err
	}
	return c.later(func(ctx context.Context, r *report) error {
		result := simulate.Run(ctx, t.Plan, func() simulate.Player { return simulate.Baccarat(rules.BaccaratDecks, spot) })
		r.Say("sim.heading", settings.Baccarat.Key(), view.SpotKey(spot))
		data := t.flat(r, result, newShoeOdds(rules.BaccaratDecks).EV(spot))
		t.drawCurves(r, t.curve(result))
		return figures(r, data)
	})
}

func simNiuniu(c *Call) error {
	if _, err := c.takeChoice("banker", string(niuniu.House)); err != nil {
		return err
	}
	rules, rulesErr := c.rules(settings.Niuniu)
	t, err := c.takeTrial(c.roundLimit())
	if err := cmp.Or(rulesErr, err); err != nil {
		return err
	}
	return c.later(func(ctx context.Context, r *report) error {
		result, census := simulate.Run(ctx, t.Plan, func() simulate.Player { return simulate.Niuniu(rules.Niuniu) }), rules.Niuniu.Census()
		r.Say("sim.heading", settings.Niuniu.Key(), view.ModeKey(string(niuniu.House)))
		// The player and the house are dealt alike and paid alike, so neither has an edge.
		data := t.flat(r, result, 0)
		for _, class := range []niuniu.Class{niuniu.BullBull, niuniu.NoBull} {
			r.Say("sim.share", view.HandKey(class.String()), view.Percent(float64(result.Buckets[class].Rounds)/float64(result.Rounds)),
				view.Percent(float64(census.Classes[class])/float64(census.Total)))
		}
		t.drawCurves(r, t.curve(result))
		return figures(r, data)
	})
}
