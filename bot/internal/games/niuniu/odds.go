package niuniu

import (
	"context"

	"croupier/bot/internal/command"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/niuniu"
)

type census struct{ rules rules }

func (o *census) Args(env command.Env) arg.List {
	o.rules = rulesOf(env.Settings)
	// The deck is whole again each round, so asking about the shoe changes nothing.
	return arg.List{o.rules.arg(), arg.Flag("shoe", new(bool)).Hide()}
}

func (o *census) Run(c *command.Call) (command.Outcome, error) { return c.Later(o.report), nil }

type censusFigures struct {
	Total     int            `json:"total"`
	Hands     map[string]int `json:"hands"`
	FourBombs int            `json:"four_bombs"`
}

func (o *census) report(_ context.Context, r *command.Report) error {
	inForce := o.rules.played()
	counted := inForce.Census()
	figures := censusFigures{Total: counted.Total, Hands: map[string]int{}, FourBombs: counted.FourBombs}
	r.Open(r.Lang.Say("odds.niuniu", text.Count(counted.Total)))
	var rows []scene.Row
	for _, class := range inForce.Classes() {
		n := counted.Of(class)
		figures.Hands[class.String()] = n
		share, times := r.Lang.Figure(format.Percent(float64(n)/float64(counted.Total))), text.Var("times", inForce.Multiplier(class))
		r.TellChat("odds.class", text.Var("name", classKey(class)), times, text.Count(n), text.Var("share", share))
		row := r.Row(classKey(class), share)
		row.Detail = r.Lang.Say("report.class", times, text.Count(n))
		if class == niuniu.Bomb {
			row.Notes = []string{r.Lang.Say("odds.four-bombs", text.Count(counted.FourBombs))}
			r.Tell(format.Indent + row.Notes[0])
		}
		rows = append(rows, row)
	}
	r.Tabulate(rows...)
	r.Say("odds.niuniu-meaning")
	r.Say(edgeKey(inForce.Banker))
	return command.Figures(r, figures)
}

// edgeKey says who has an edge in a mode.
func edgeKey(mode niuniu.Mode) text.Key {
	switch mode {
	case niuniu.Pot:
		return "niuniu.pot-edge"
	case niuniu.Grab:
		return "niuniu.grab-edge"
	default:
		return "niuniu.no-edge"
	}
}
