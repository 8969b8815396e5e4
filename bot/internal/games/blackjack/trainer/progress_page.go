package trainer

import (
	"fmt"
	"slices"

	"croupier/bot/internal/games/blackjack/charts"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack/strategy"
)

// masteredOnPage is lighter than the picture's colour, since the page letters every square in dark ink.
const masteredOnPage = 0x7dd69a

// showOnPage is the report and its picture as blocks, so that nothing is said twice.
func (card reportCard) showOnPage(sheet *scene.Sheet) {
	lang, made := sheet.Lang, card.Progress
	sheet.Put(scene.Block{Kind: scene.Heading, Words: lang.Say("drill.progress")})
	sheet.ShowOnPage(scene.Block{Kind: scene.Figures, Rows: []scene.Row{
		ratingFigure(lang, made.Rating()),
		{Name: lang.Say("drill.figure-right"), Value: format.Fraction(made.Right, made.Answered)},
		{Name: lang.Say("drill.figure-run"), Value: fmt.Sprint(made.BestRun)},
	}})
	card.sayPuzzles(sheet.Lines)
	card.sayLeaks(sheet.Lines, card.costliest())
	sheet.ShowOnPage(scene.Block{Kind: scene.Grid, Squares: &scene.Squares{Keys: card.keys(sheet)}})
	for kind, name := range charts.SectionNames {
		squares := &scene.Squares{Columns: strategy.Upcards(), Lines: card.lines(sheet, strategy.Kind(kind))}
		sheet.ShowOnPage(scene.Block{Kind: scene.Grid, Words: lang.Say(name), Squares: squares})
	}
	sheet.PutNote(lang.Say("progress.letters"))
	sheet.PutNote(lang.Say("progress.how"))
}

// keys name the degrees of mastery, each with its count of squares.
func (card reportCard) keys(sheet *scene.Sheet) (keys []scene.Key) {
	for degree, count := range slices.Backward(card.countSquares()) {
		name := fmt.Sprint(sheet.Lang.Say(masteryLooks[degree].name), " ", count)
		keys = append(keys, scene.Key{Name: name, Cells: []scene.Cell{masteryCell(practice.Mastery(degree), "H")}})
	}
	return keys
}

func (card reportCard) lines(sheet *scene.Sheet, section strategy.Kind) (lines []scene.Line) {
	squares := slices.Clone(card.syllabus.Of(section))
	slices.SortStableFunc(squares, byRow)
	for at, square := range squares {
		if at == 0 || square.Row != squares[at-1].Row {
			lines = append(lines, scene.Line{Name: phrase.Row(sheet.Lang, square.Row), Cells: make([]scene.Cell, len(strategy.Upcards()))})
		}
		lines[len(lines)-1].Cells[charts.Column(square.Up)] = masteryCell(card.Progress.Mastery(square), card.letter(square))
	}
	return lines
}

func byRow(a, b practice.Item) int { return rowOrder(a.Row) - rowOrder(b.Row) }

// rowOrder puts the aces last, in the rows as in the columns.
func rowOrder(row strategy.Hand) int {
	if row.Kind == strategy.Pair {
		return charts.Column(row.Value)
	}
	return row.Value
}

func masteryCell(degree practice.Mastery, letter string) scene.Cell {
	look := masteryLooks[degree]
	switch degree {
	case practice.Unseen:
		// A square that has yet to be asked keeps its answer to itself.
		return scene.Cell{Paint: picture.RGB(look.ground)}
	case practice.Mastered:
		return scene.Cell{Words: letter + "✓", Paint: masteredOnPage}
	default:
		return scene.Cell{Words: letter + look.mark, Paint: picture.RGB(look.ground)}
	}
}
