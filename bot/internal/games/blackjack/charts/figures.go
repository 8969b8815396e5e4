package charts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack/strategy"
	"croupier/internal/markup"
)

// chartRow holds the codes against 2 to 10 and then the ace.
type chartRow struct {
	Hand  string   `json:"hand"`
	Plays []string `json:"plays"`
}

// Figures is a chart as plain data, for JSON and for text.
type Figures struct {
	Hard        []chartRow    `json:"hard"`
	Soft        []chartRow    `json:"soft"`
	Pairs       []chartRow    `json:"pairs"`
	NearCharlie []nearCharlie `json:"near_charlie,omitempty"`
}

// nearCharlie holds the lowest total on which a hand of so many cards stands, against 2 to 10 and then the ace.
type nearCharlie struct {
	Cards int      `json:"cards"`
	Hard  []string `json:"hard"`
	Soft  []string `json:"soft"`
}

const neverStands = "H"

func tabulateNearCharlie(chart *strategy.Chart) (all []nearCharlie) {
	if chart.Charlie == 0 {
		return nil
	}
	for short := len(chart.NearCharlie); short > 0; short-- {
		totals := &chart.NearCharlie[short-1]
		all = append(all, nearCharlie{Cards: chart.Charlie - short, Hard: standsFrom(&totals.Hard), Soft: standsFrom(&totals.Soft)})
	}
	return all
}

func standsFrom(rows *[22]strategy.Row) (lowest []string) {
	for column := range strategy.Upcards() {
		from := neverStands
		for points := 21; points >= 12 && rows[points][upcardOf(column)].Stand; points-- {
			from = strconv.Itoa(points)
		}
		lowest = append(lowest, from)
	}
	return lowest
}

// Tabulate returns the printed rows of a chart.
func Tabulate(chart *strategy.Chart) Figures {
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
	return Figures{Hard: sections[0], Soft: sections[1], Pairs: sections[2], NearCharlie: tabulateNearCharlie(chart)}
}

// Block writes the chart in fixed-width text.
func (f Figures) Block(lang *text.Language) string {
	lines := slices.Concat(gridLines(f.Hard...), gridLines(f.Soft...), gridLines(f.Pairs...))
	for _, near := range f.NearCharlie {
		lines = append(lines, lang.Say("chart.near-charlie", text.Count(near.Cards)))
		hard := chartRow{Hand: lang.Say("chart.hard"), Plays: near.Hard}
		soft := chartRow{Hand: lang.Say("chart.soft"), Plays: near.Soft}
		lines = append(lines, gridLines(hard, soft)...)
	}
	return markup.Block.Wrap(strings.Join(lines, "\n"))
}

// gridLines writes some rows under the upcards.
func gridLines(rows ...chartRow) (lines []string) {
	const labelColumns = 6
	for _, row := range append([]chartRow{{Plays: strategy.Upcards()}}, rows...) {
		label := row.Hand + strings.Repeat(" ", max(1, labelColumns-uniseg.StringWidth(row.Hand)))
		plays := format.Join(row.Plays, "", func(play string) string { return fmt.Sprintf("%-3s", play) })
		lines = append(lines, strings.TrimRight(label+plays, " "))
	}
	return lines
}
