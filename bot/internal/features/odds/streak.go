package odds

import (
	"context"
	"math/big"
	"strconv"

	"croupier/bot/internal/command"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/odds"
)

// longestFraction is the most characters in an exact fraction that is worth showing.
const longestFraction = 30

// usualSpots is how many of a game's spots a form suggests. Its main ones come first.
const usualSpots = 3

// streak asks the chance of a run of one outcome, which is a spot or has a chance of its own.
type streak struct {
	trials, length int
	chance         *big.Rat
	spot           games.Spot
	quote          Quote
	// anyOutcome asks for a run of whichever of several equally likely outcomes.
	anyOutcome bool
}

func (s *streak) Args(env command.Env) arg.List {
	s.quote = firstQuote(env)
	s.chance = big.NewRat(1, 2)
	missing := text.Refuse("input.streak")
	spot := arg.OneOf("spot", &s.spot, "spot", s.quote.Spots...).At(arg.Anywhere).Hide()
	chance := arg.Spec{Name: "chance", Position: arg.Next, Set: func(r *parse.Reader, word parse.Word) (err error) {
		if spot.Recognizes(r, word) {
			return spot.Set(r, word)
		}
		s.chance, err = r.Chance(word)
		return err
	}}
	if env.InForm {
		chance.Get, chance.Topic = s.chance.RatString, spot.Topic
		chance.Suggested = append([]string{"1/2", "1/6", "18/37"}, spot.Suggested[:min(len(spot.Suggested), usualSpots)]...)
	}
	list := arg.List{
		arg.Int("N", &s.trials, 1, odds.MaxTrials).Renamed("trials").Or("n").At(arg.Next).Require(missing),
		arg.Int("K", &s.length, 1, odds.MaxTrials).Renamed("length").Or("k").At(arg.Next).Require(missing),
		chance.Or("p"),
		arg.Flag("any", &s.anyOutcome),
		spot,
	}
	for _, rule := range s.quote.Rules {
		list = append(list, rule.At(arg.Next).Hide())
	}
	return list
}

func (s *streak) Run(c *command.Call) (command.Outcome, error) {
	if c.Given.Has("spot") && c.Given.Has("chance") {
		return command.Outcome{}, arg.Blame("chance", text.Refuse("args.twice", text.Word("p")))
	}
	isOneInN := s.chance.Num().Cmp(big.NewInt(1)) == 0
	if s.anyOutcome && (s.spot != "" || !isOneInN) {
		return command.Outcome{}, arg.Blame("any", text.Refuse("input.any"))
	}
	if s.spot == "" {
		// A game's rules have no bearing on a chance that is given outright.
		if err := c.Given.Only("trials", "length", "chance", "any"); err != nil {
			return command.Outcome{}, err
		}
	}
	return c.Later(s.report), nil
}

type streakFigures struct {
	Probability float64 `json:"probability"`
	Fraction    string  `json:"fraction,omitempty"`
	EitherSide  float64 `json:"either_side"`
	// TiesSkipped is set for a spot that can push.
	TiesSkipped      *float64 `json:"ties_skipped,omitempty"`
	LikeliestLongest int      `json:"likeliest_longest"`
	// Any is set when it was asked for. The other figures stay those of one outcome.
	Any *float64 `json:"any,omitempty"`
}

// outcome returns the chances of one trial. If the outcome has no rival, its own failure stands in for one.
func (s *streak) outcome() Chance {
	chance := Chance{Win: s.chance}
	if s.spot != "" {
		chance = s.quote.Chance(s.spot)
	}
	if chance.Rival == nil {
		chance.Rival = new(big.Rat).Sub(big.NewRat(1, 1), chance.Win)
		chance.EitherRun = "streak.either"
	}
	return chance
}

func (s *streak) report(_ context.Context, r *command.Report) error {
	chance := s.outcome()
	runs, err := odds.NewStreak(s.trials, chance.Win)
	if err != nil {
		return err
	}
	figures := streakFigures{Probability: runs.AtLeast(s.length), LikeliestLongest: runs.LikeliestLongest()}
	if figures.EitherSide, err = runs.EitherSide(s.length, chance.Rival); err != nil {
		return err
	}
	win, _ := chance.Win.Float64()
	if fraction := runs.Fraction(s.length); fraction != nil && !fraction.IsInt() && len(fraction.String()) <= longestFraction {
		figures.Fraction = fraction.String()
	}
	if chance.Push > 0 {
		figures.TiesSkipped = new(odds.SkippingTies(s.trials, s.length, win, chance.Push))
	}
	r.Head("report.streak")
	atLeast := runs.AtLeast
	if s.anyOutcome {
		atLeast = runs.AnyAtLeast
		figures.Any = new(atLeast(s.length))
		outcomes := text.Var("outcomes", s.chance.Denom().String())
		r.TellChat("streak.any", s.answerArg(*figures.Any, win), text.Var("length", s.length), text.Count(s.trials), outcomes)
		s.headline(r, *figures.Any, win)
		r.Remark("report.streak-any", text.Count(s.trials), outcomes)
		r.Say("streak.named", s.answerArg(figures.Probability, win))
	} else {
		s.sayOneOutcome(r, chance, win, figures)
	}
	if r.WantsPicture {
		r.Plot(s.plot(r.Lang, atLeast, win, figures), "streak.chart")
	}
	return command.Figures(r, figures)
}

// answerArg fills {{.answer}} with the chance p. Win is the chance of one trial.
func (s *streak) answerArg(p, win float64) text.Arg { return text.Var("answer", s.percent(p, win)) }

func (s *streak) headline(r *command.Report, p, win float64, more ...scene.Row) {
	answer := scene.Row{Name: r.Lang.Say("report.in-a-row", text.Var("length", s.length)), Value: r.Lang.Figure(s.percent(p, win))}
	r.Headline(append([]scene.Row{answer}, more...)...)
}

func (s *streak) percent(p, win float64) format.Figure {
	// A float64 rounds the all but certain up to 1.
	if win < 1 && s.length > 1 {
		p = min(p, 1-1e-9)
	}
	return format.Percent(p)
}

func (s *streak) sayOneOutcome(r *command.Report, chance Chance, win float64, figures streakFigures) {
	r.TellChat("streak.answer", s.answerArg(figures.Probability, win),
		text.Var("length", s.length), text.Count(s.trials), text.Var("chance", format.Percent(win)))
	s.headline(r, figures.Probability, win, r.Row("report.longest", strconv.Itoa(figures.LikeliestLongest)))
	r.Remark("plot.streak-terms", text.Count(s.trials), text.Var("chance", format.Percent(win)))
	if figures.Fraction != "" {
		r.Say("streak.fraction", text.Var("fraction", figures.Fraction))
	}
	r.Say(chance.EitherRun, s.answerArg(figures.EitherSide, win))
	if figures.TiesSkipped != nil {
		r.Say(chance.PushesSkipped, s.answerArg(*figures.TiesSkipped, win))
	}
	r.TellChat("streak.longest", text.Var("length", figures.LikeliestLongest))
}

func (s *streak) plot(lang *text.Language, atLeast func(length int) float64, win float64, figures streakFigures) picture.Plot {
	const points = 40
	last := min(s.trials, max(s.length+2, 2*figures.LikeliestLongest+4))
	var line []picture.Point
	for length := 0; length <= last; length += max(1, last/points) {
		line = append(line, picture.Point{X: float64(length), Y: atLeast(length)})
	}
	answer := atLeast(s.length)
	asked := picture.Line{
		Name:   lang.Say("plot.asked", text.Count(s.length), text.Var("chance", format.Percent(answer))),
		Points: []picture.Point{{X: float64(s.length), Y: answer}},
	}
	return picture.Plot{
		Title:   lang.Say("plot.streak"),
		Terms:   lang.Say("plot.streak-terms", text.Count(s.trials), text.Var("chance", format.Percent(win))),
		Across:  lang.Say("plot.run-length"),
		Up:      lang.Say("plot.chance"),
		Lines:   []picture.Line{{Name: lang.Say("plot.at-least"), Points: line}},
		Mark:    &asked,
		Percent: true,
	}
}
