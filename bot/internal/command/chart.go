package command

import (
	"context"
	"fmt"
	"strings"

	"croupier/bot/internal/picture"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/view"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
	"croupier/internal/markup"
)

func chart(c *Call) error {
	rules, err := c.rules(settings.Blackjack)
	if err != nil {
		return err
	}
	inShell := c.Request.Shell != nil
	return c.later(func(_ context.Context, r *report) error {
		basic := &exact.BasicStrategy(rules.Blackjack).Chart
		r.Say("chart.heading")
		r.Add(describeRules(r.Lang, rules.Blackjack))
		data := tabulate(basic)
		if inShell {
			r.Add(data.block())
		}
		r.Say("chart.legend")
		r.draw(func() []byte { return picture.Strategy(basic) })
		return figures(r, data)
	})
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
	return chartFigures{sections[0], sections[1], sections[2]}
}

func (f chartFigures) block() string {
	var lines []string
	for _, section := range [][]chartRow{f.Hard, f.Soft, f.Pairs} {
		for _, row := range append([]chartRow{{Plays: strategy.Upcards()}}, section...) {
			plays := view.Join(row.Plays, "", func(play string) string { return fmt.Sprintf("%-3s", play) })
			lines = append(lines, strings.TrimRight(fmt.Sprintf("%-6s%s", row.Hand, plays), " "))
		}
	}
	return markup.Block.Wrap(strings.Join(lines, "\n"))
}
