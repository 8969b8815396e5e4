package odds

import (
	"math"

	"croupier/bot/internal/command"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/odds/staking"
)

// chanceOf writes one of a fate's chances. The figures of a tiny one would only crowd a phone.
func chanceOf(chance float64) format.Figure {
	if chance > 0 && chance < 0.00001 {
		return "<0.001%"
	}
	return format.Percent(min(chance, 1))
}

func stakedOf(fate staking.Fate) games.Chips { return format.Round(math.Round(fate.Staked)) }

// fateArgs fills {{.bust}}, {{.goal}}, {{.ahead}}, {{.average}} and {{.staked}}.
func fateArgs(fate staking.Fate) []text.Arg {
	return []text.Arg{
		text.Var("bust", chanceOf(fate.Bust)),
		text.Var("goal", chanceOf(fate.Goal)),
		text.Var("ahead", chanceOf(fate.Ahead)),
		text.Var("average", format.Signed(fate.EV, 2)),
		text.Var("staked", stakedOf(fate)),
	}
}

// sayFate says how sessions end.
func (t *terms) sayFate(r *command.Report, fate staking.Fate) {
	rows := []scene.Row{r.Row("report.bust", r.Lang.Figure(chanceOf(fate.Bust)))}
	if t.Goal > 0 {
		r.TellChat("staking.reaches", fateArgs(fate)...)
		rows = append(rows, r.Row("report.goal", r.Lang.Figure(chanceOf(fate.Goal))))
	}
	r.TellChat("staking.answer", fateArgs(fate)...)
	r.Headline(append(rows, r.Row("report.ahead", r.Lang.Figure(chanceOf(fate.Ahead))))...)
	r.Headline(r.Row("report.average", r.Lang.Figure(format.Signed(fate.EV, 2))), r.Row("report.average-staked", r.Lang.Chips(stakedOf(fate))))
}

// sayThePoint says that no system changes the edge.
func (t *terms) sayThePoint(r *command.Report) {
	edge := t.Bet.Edge()
	if edge == 0 {
		r.Say("staking.point-fair")
		return
	}
	r.Say(text.Either(edge < 0, "staking.point", "staking.point-winning"), text.Var("share", format.Percent(math.Abs(edge))))
}
