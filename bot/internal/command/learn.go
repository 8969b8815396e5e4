package command

import (
	"cmp"
	"context"
	"math"
	"strconv"

	"croupier/bot/internal/parse"
	"croupier/bot/internal/picture"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/view"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/learn"
)

type learnFigures struct {
	Hands     int64   `json:"hands"`
	Seed      uint64  `json:"seed"`
	EV        float64 `json:"ev"`
	BasicEV   float64 `json:"basic_ev"`
	Agreement float64 `json:"agreement"`
}

func learnCommand(c *Call) error {
	if word, given := c.args.Option("rounds"); given {
		c.args = append(c.args, parse.Arg{Key: "hands", Word: word})
	}
	rules, rulesErr := c.rules(settings.Blackjack)
	plan, err := c.takePlan("hands", learn.DefaultHands, c.roundLimit())
	if err := cmp.Or(rulesErr, err); err != nil {
		return err
	}
	return c.later(func(ctx context.Context, r *report) error {
		result := learn.Run(ctx, learn.Config{Rules: rules.Blackjack, Hands: plan.Rounds, Seed: plan.Seed, Progress: plan.Progress})
		basic, last := &exact.BasicStrategy(rules.Blackjack).Chart, result.Curve[len(result.Curve)-1]
		data := learnFigures{last.Hands, plan.Seed, last.EV, exact.ChartEV(rules.Blackjack, basic), result.Chart.Agreement(basic)}
		r.Say("learn.answer", data.Hands, strconv.FormatUint(data.Seed, 10), view.Edge(data.EV, 3), view.Edge(data.BasicEV, 3), view.Percent(data.Agreement))
		if data.Hands < plan.Rounds {
			r.Say("sim.stopped", data.Hands)
		}
		if r.wantsPicture {
			var curve, target []picture.Point
			for _, point := range result.Curve {
				x := math.Log10(float64(point.Hands))
				curve, target = append(curve, picture.Point{X: x, Y: point.EV}), append(target, picture.Point{X: x, Y: data.BasicEV})
			}
			r.Say("learn.chart")
			plot := picture.Plot{Lines: [][]picture.Point{curve, target}, Percent: true, Powers: true}
			r.draw(func() []byte { return picture.Learning(plot, result.Chart, basic) })
		}
		return figures(r, data)
	})
}
