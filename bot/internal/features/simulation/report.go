package simulation

import (
	"math"
	"strings"

	"croupier/bot/internal/command"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/simulate"
)

// Figures are what the shell prints of any simulation, in base bets.
type Figures struct {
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

// Figures sums up a result for the shell.
func (t *Trial) Figures(result *simulate.Result) Figures {
	figures := Figures{
		Rounds:      result.Rounds,
		Seed:        t.Seed,
		EV:          result.EV(),
		StdErr:      result.StdErr(),
		SD:          math.Sqrt(result.Variance()),
		ROI:         result.ROI(),
		MaxDrawdown: float64(result.Drawdown) / simulate.Unit,
	}
	for at, segment := range result.Segments() {
		figures.Segments[at] = float64(segment.Net) / simulate.Unit
	}
	return figures
}

// Chips converts an amount from the simulator's units.
func (t *Trial) Chips(amount int64) float64 { return float64(amount) / simulate.Unit * float64(t.Base) }

// SayRounds says how much was played, and whether that is short of the plan.
func (t *Trial) SayRounds(r *command.Report, done int64) {
	r.Mention("sim.rounds", text.Count(done), text.Var("base", t.Base), t.SeedArg())
	if done < t.Rounds {
		r.Say("sim.stopped", text.Count(done))
	}
}

// fewRounds is where a margin starts to mean something. One round, or a few equal ones, would give a margin of 0.
const fewRounds = 100

// Summarize says what every simulation has in common.
func (t *Trial) Summarize(r *command.Report, result *simulate.Result) Figures {
	figures := t.Figures(result)
	t.SayRounds(r, result.Rounds)
	r.TellChat("sim.summary",
		text.Var("profit", text.Gain(t.Chips(result.Net))),
		text.Var("ev", format.Edge(figures.EV, 3)),
		text.Fixed("margin", 100*Z95*figures.StdErr, 3),
		text.Var("roi", format.Edge(figures.ROI, 3)),
		text.Fixed("deviation", figures.SD, 3),
		text.Fixed("drawdown", t.Chips(result.Drawdown), 0),
	)
	r.Headline(r.Row("report.profit", r.Lang.Figure(text.Gain(t.Chips(result.Net)))), r.Row("report.ev", r.Lang.Figure(format.Edge(figures.EV, 3))))
	r.Tabulate(
		r.Row("report.margin", "± "+r.Lang.Figure(format.Fixed(100*Z95*figures.StdErr, 3)+"%")),
		r.Row("report.roi", r.Lang.Figure(format.Edge(figures.ROI, 3))),
		r.Row("report.deviation", r.Lang.Figure(format.Fixed(figures.SD, 3))),
		r.Row("report.drawdown", r.Lang.Chips(format.Round(math.Round(t.Chips(result.Drawdown))))),
	)
	if result.Rounds < fewRounds {
		r.Say("sim.few")
	}
	return figures
}

// Segments writes what each tenth of a run won, with its closing count if that is wanted.
func (t *Trial) Segments(lang *text.Language, result *simulate.Result, counted bool) string {
	var written []string
	for _, segment := range result.Segments() {
		net := lang.Figure(text.Gain(t.Chips(segment.Net)))
		if counted {
			net += " (" + lang.Figure(format.Signed(float64(segment.Count), 0)) + ")"
		}
		written = append(written, net)
	}
	return strings.Join(written, " · ")
}

// Flat reports a flat-betting simulation beside its exact value.
func (t *Trial) Flat(r *command.Report, result *simulate.Result, exact float64) Figures {
	figures := t.Summarize(r, result)
	figures.Exact = &exact
	r.TellChat("sim.exact", text.Var("ev", format.Edge(exact, 3)))
	r.Tabulate(r.Row("report.exact-ev", r.Lang.Figure(format.Edge(exact, 3))))
	r.TellChat("sim.segments", text.Var("results", t.Segments(r.Lang, result, false)))
	return figures
}

// Curve returns the bankroll by round.
func (t *Trial) Curve(result *simulate.Result) picture.Line {
	var line picture.Line
	for _, mark := range result.Curve {
		line.Points = append(line.Points, picture.Point{X: float64(mark.Rounds), Y: float64(t.Bankroll) + t.Chips(mark.Net)})
	}
	return line
}

// DrawCurves adds a chart of bankrolls, if a picture is wanted. Away from the page, it repeats the heading of the report.
func DrawCurves(r *command.Report, lines ...picture.Line) {
	if !r.WantsPicture {
		return
	}
	if len(lines) == 1 {
		lines[0].Name = r.Lang.Say("plot.curves")
	}
	plot := picture.Plot{Title: r.Line(0), Terms: r.Line(1), Across: r.Lang.Say("plot.rounds"), Up: r.Lang.Say("plot.bankroll"), Lines: lines}
	if r.OnPage {
		plot.Title = r.Lang.Say("report.curves")
	}
	r.Plot(plot, "sim.chart")
}
