package charts

import (
	"cmp"
	"maps"
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/strategy"
)

// square returns the page's cell for a code such as "Ds".
func square(code string) scene.Cell {
	return scene.Cell{Words: code, Paint: picture.RGB(colours[code[0]])}
}

func grid(title string, lines []scene.Line) scene.Block {
	return scene.Block{Kind: scene.Grid, Words: title, Squares: &scene.Squares{Columns: strategy.Upcards(), Lines: lines}}
}

func (row chartRow) line(cell func(play string) scene.Cell) scene.Line {
	line := scene.Line{Name: row.Hand}
	for _, play := range row.Plays {
		line.Cells = append(line.Cells, cell(play))
	}
	return line
}

// Grids returns the chart as the page draws it, under the key to the codes that it uses.
func (f Figures) Grids(lang *text.Language) []scene.Block {
	blocks := []scene.Block{{Kind: scene.Grid, Squares: &scene.Squares{Keys: f.keys(lang)}}}
	for at, section := range [][]chartRow{f.Hard, f.Soft, f.Pairs} {
		var lines []scene.Line
		for _, row := range section {
			lines = append(lines, row.line(square))
		}
		blocks = append(blocks, grid(lang.Say(SectionNames[at]), lines))
	}
	for _, near := range f.NearCharlie {
		hard := chartRow{Hand: lang.Say("chart.hard"), Plays: near.Hard}
		soft := chartRow{Hand: lang.Say("chart.soft"), Plays: near.Soft}
		blocks = append(blocks, grid(lang.Say("chart.near-charlie", text.Count(near.Cards)), []scene.Line{hard.line(standsAt), soft.line(standsAt)}))
	}
	return blocks
}

// GridsAgainst is Grids for a chart that may leave a standard. Such a square also has the standard's code and colour.
func GridsAgainst(lang *text.Language, chart, standard *strategy.Chart) []scene.Block {
	blocks, standards := Tabulate(chart).Grids(lang), standard.Sections()
	for s, section := range chart.Sections() {
		// The first block is the key.
		lines := blocks[1+s].Squares.Lines
		for l, line := range section {
			for column, cell := range line.Cells {
				if usual := standards[s][l].Cells[column]; !cell.Agrees(usual) {
					shown := &lines[l].Cells[column]
					shown.Aside, shown.LeftPaint, shown.Paint = usual.Code(), shown.Paint, square(usual.Code()).Paint
				}
			}
		}
	}
	return blocks
}

func standsAt(total string) scene.Cell {
	if total == neverStands {
		return square(total)
	}
	return scene.Cell{Words: total, Paint: picture.RGB(Colour(blackjack.Stand))}
}

var codeNames = []struct {
	code string
	name text.Key
}{
	{"H", game.MoveKey(blackjack.Hit)},
	{"S", game.MoveKey(blackjack.Stand)},
	{"P", game.MoveKey(blackjack.Split)},
	{"D", "chart.double-hit"},
	{"Ds", "chart.double-stand"},
	{"R", "chart.surrender-hit"},
	{"Rs", "chart.surrender-stand"},
	{"Rp", "chart.surrender-split"},
}

func (f Figures) keys(lang *text.Language) (keys []scene.Key) {
	rows := slices.Concat(f.Hard, f.Soft, f.Pairs)
	for _, named := range codeNames {
		if slices.ContainsFunc(rows, func(row chartRow) bool { return slices.Contains(row.Plays, named.code) }) {
			keys = append(keys, scene.Key{Name: lang.Say(named.name), Cells: []scene.Cell{square(named.code)}})
		}
	}
	return keys
}

// showIndices adds the grids that drawIndices draws.
func showIndices(sheet *scene.Sheet, plays []count.Play) {
	lang := sheet.Lang
	var keys []scene.Key
	for _, move := range movesIn(plays) {
		keys = append(keys, scene.Key{Name: lang.Say(game.MoveKey(move)), Cells: []scene.Cell{square(Draft(move))}})
	}
	sheet.ShowOnPage(scene.Block{Kind: scene.Note, Words: lang.Say("indices.legend")})
	sheet.ShowOnPage(scene.Block{Kind: scene.Grid, Squares: &scene.Squares{Keys: keys}})
	for _, section := range sortPlays(plays) {
		var lines []scene.Line
		for _, hand := range section.hands() {
			line := scene.Line{Name: phrase.Row(lang, hand)}
			for column := range strategy.Upcards() {
				line.Cells = append(line.Cells, indexCell(lang, section.rows[hand][upcardOf(column)]))
			}
			lines = append(lines, line)
		}
		sheet.ShowOnPage(grid(lang.Say(game.MoveKey(section.move)), lines))
	}
}

// hands returns the section's rows in the chart's order.
func (s indexSection) hands() []strategy.Hand {
	return slices.SortedFunc(maps.Keys(s.rows), func(a, b strategy.Hand) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Value, b.Value))
	})
}

func indexCell(lang *text.Language, play *count.Play) scene.Cell {
	if play == nil {
		return scene.Cell{}
	}
	return scene.Cell{
		Words:     Draft(play.Below) + " " + Draft(play.Move),
		Aside:     lang.Figure(format.Signed(play.Index, 1)),
		Paint:     picture.RGB(Colour(play.Move)),
		LeftPaint: picture.RGB(Colour(play.Below)),
	}
}
