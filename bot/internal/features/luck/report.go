package luck

import (
	"fmt"
	"math"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/luck"
)

type sessionFigures struct {
	// Probability is that of the result or a worse one.
	Probability float64 `json:"probability"`
	OrBetter    float64 `json:"or_better"`
	// Log10 is that of the smaller of the two, which may have underflowed. It is left out if that one is truly 0.
	Log10    *float64 `json:"log10,omitempty"`
	Exact    bool     `json:"exact"`
	Possible bool     `json:"possible"`
	EV       float64  `json:"ev"`
	SD       float64  `json:"sd"`
}

func (s *session) report(r *command.Report, bet FlatBet) error {
	result := s.result.net()
	orWorse, orBetter := s.AtMost(result), s.AtLeast(result)
	figures := sessionFigures{
		Probability: orWorse.Chance(),
		OrBetter:    orBetter.Chance(),
		Exact:       bet.Simulated == 0,
		Possible:    s.CanEndOn(result),
		EV:          s.Mean(),
		SD:          s.Deviation(),
	}
	s.sayTerms(r, bet)
	if s.isInReach() {
		figures.Log10 = new(min(orWorse, orBetter).Log10())
		s.sayChance(r, min(orWorse, orBetter), orWorse <= orBetter)
		if !figures.Possible {
			r.Say("session.between", text.Var("result", format.Net(result)))
		}
	} else {
		r.Say("session.impossible",
			text.Var("result", format.Net(result)), text.Var("worst", format.Net(s.Worst())), text.Var("best", format.Net(s.Best())))
	}
	if !figures.Exact {
		r.Mention("session.simulated", text.Var("rounds", bet.Simulated))
	}
	// The chart has no place for a result that no session could reach.
	if r.WantsPicture && s.isInReach() {
		r.Plot(s.plot(r), "session.chart")
	}
	return command.Figures(r, figures)
}

func (s *session) sayTerms(r *command.Report, bet FlatBet) {
	name := r.Lang.Say(s.game.Title())
	if s.spot != "" {
		name = format.Dotted(name, r.Lang.Say(game.SpotKey(s.spot)))
	}
	r.Head("session.title")
	r.Mention("session.heading", text.Var("game", name), text.Count(s.Rounds), text.Var("base", s.Base))
	r.ShowTags(bet.Terms(r.Lang))
	if s.assumed {
		r.Mention("session.assumed")
	}
}

// sayChance gives the chance of doing as badly as the result, or else as well, and what to make of it.
func (s *session) sayChance(r *command.Report, chance luck.LogChance, badly bool) {
	asked := r.Lang.Say(text.Either(badly, "session.or-worse", "session.or-better"), text.Var("result", format.Net(s.result.net())))
	average, swing := format.Net(format.Round(s.Mean())), format.Round(s.Deviation())
	r.TellChat("session.answer",
		text.Var("asked", asked), text.Var("chance", percent(chance)), text.Var("average", average), text.Var("swing", swing))
	r.Headline(scene.Row{Name: asked, Value: r.Lang.Figure(percent(chance))},
		r.Row("session.average", r.Lang.Figure(average)), r.Row("session.swing", r.Lang.Chips(swing)))
	r.Add(verdict(r.Lang, chance.Chance(), badly))
}

func verdict(lang *text.Language, chance float64, badly bool) string {
	const typical, unusual, doubtful = 0.4, 0.05, 1e-6
	switch {
	case chance > typical:
		return lang.Say("session.typical")
	case chance > unusual:
		return lang.Say(text.Either(badly, "session.ordinary-bad", "session.ordinary-good"), text.Var("sessions", oneIn(chance)))
	case chance > doubtful:
		return lang.Say(text.Either(badly, "session.unusual-bad", "session.unusual-good"), text.Var("sessions", oneIn(chance)))
	default:
		return lang.Say("session.doubtful")
	}
}

// percent is format.Percent for a chance that a float64 may be unable to hold.
func percent(chance luck.LogChance) format.Figure {
	const smallestPower = -300
	if chance.Log10() > smallestPower {
		return format.Percent(chance.Chance())
	}
	power := math.Floor(chance.Log10())
	return format.Figure(fmt.Sprintf("%.3ge%.0f%%", math.Pow(10, chance.Log10()-power), power+2))
}

// plot draws how often sessions end on each result, and marks the one that was asked about.
func (s *session) plot(r *command.Report) picture.Plot {
	const mostBars = 60
	var bars []picture.Point
	for _, bar := range s.Bars(mostBars) {
		bars = append(bars, picture.Point{X: bar.Net, Y: bar.Chance})
	}
	return picture.Plot{
		Title:   r.Lang.Say("plot.endings"),
		Terms:   r.Line(0),
		Across:  r.Lang.Say("plot.result"),
		Up:      r.Lang.Say("plot.chance"),
		Bars:    bars,
		Below:   r.Lang.Say("session.behind"),
		Above:   r.Lang.Say("session.not-behind"),
		Mark:    s.markAmong(r.Lang, bars),
		Percent: true,
	}
}

// markAmong returns where the result lies among some bars.
func (s *session) markAmong(lang *text.Language, bars []picture.Point) *picture.Line {
	// A mark that is far out would squeeze the bars to nothing.
	result, first, last := s.result.net(), bars[0].X, bars[len(bars)-1].X
	room := max(last-first, float64(s.Base))
	mark := picture.Point{X: min(max(result.Float(), first-room), last+room)}
	for _, bar := range bars {
		if math.Abs(bar.X-mark.X) <= (bars[1].X-first)/2 {
			mark.Y = bar.Y
		}
	}
	name := lang.Say(text.Either(mark.X == result.Float(), "session.mark", "session.far-mark"), text.Var("result", format.Net(result)))
	return &picture.Line{Name: name, Points: []picture.Point{mark}}
}

func (s *session) isInReach() bool { return s.Worst() <= s.result.net() && s.result.net() <= s.Best() }
