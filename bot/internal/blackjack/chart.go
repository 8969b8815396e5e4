package blackjack

import (
	"context"
	"fmt"
	"strings"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
	"croupier/internal/markup"
)

type chart struct{ rules rules }

func (s *chart) Args(env command.Env) arg.List {
	s.rules = rulesOf(env.Settings)
	return arg.List{s.rules.arg()}
}

func (s *chart) Run(c *command.Call) (command.Outcome, error) {
	inShell := c.InShell
	return c.Later(func(_ context.Context, r *command.Report) error {
		basic := &exact.BasicStrategy(s.rules.engine()).Chart
		figures := tabulate(basic)
		r.Say("chart.heading")
		r.Add(describeRules(r.Lang, s.rules.engine()))
		if inShell || !r.WantsPicture {
			r.Add(figures.block())
		}
		r.Say("chart.legend")
		if r.WantsPicture {
			r.Picture = drawBasic(r.Lang, s.rules.engine(), basic)
			r.Alt = figures.block()
		}
		return command.Figures(r, figures)
	}), nil
}

// chartRow holds the codes against 2 to 10 and then the ace.
type chartRow struct {
	Hand  string   `json:"hand"`
	Plays []string `json:"plays"`
}

type chartFigures struct {
	Hard  []chartRow `json:"hard"`
	Soft  []chartRow `json:"soft"`
	Pairs []chartRow `json:"pairs"`
}

func tabulate(chart *strategy.Chart) chartFigures {
	var sections [3][]chartRow
	for at, section := range chart.Sections() {
		for _, line := range section {
			row := chartRow{Hand: line.Hand}
			for _, cell := range line.Cells {
				row.Plays = append(row.Plays, cell.Code())
			}
			sections[at] = append(sections[at], row)
		}
	}
	return chartFigures{Hard: sections[0], Soft: sections[1], Pairs: sections[2]}
}

func (f chartFigures) block() string {
	var lines []string
	for _, section := range [][]chartRow{f.Hard, f.Soft, f.Pairs} {
		for _, row := range append([]chartRow{{Plays: strategy.Upcards()}}, section...) {
			plays := format.Join(row.Plays, "", func(play string) string { return fmt.Sprintf("%-3s", play) })
			lines = append(lines, strings.TrimRight(fmt.Sprintf("%-6s%s", row.Hand, plays), " "))
		}
	}
	return markup.Block.Wrap(strings.Join(lines, "\n"))
}
