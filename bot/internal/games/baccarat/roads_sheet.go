package baccarat

import (
	"strconv"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

// showRoads adds the page's own drawing of what drawRoads draws.
func showRoads(sheet *scene.Sheet, history []baccarat.Coup) {
	lang := sheet.Lang
	sheet.Head("roads.title")
	sheet.ShowOnPage(tallyFigures(lang, history))
	sheet.ShowOnPage(scene.Block{Kind: scene.Note, Words: lang.Say("roads.warning")})

	bead := func(mark baccarat.Mark) scene.Cell {
		return coupCell(mark, scene.Disc, lang.Say(beadWords[mark.Coup.Winner()]))
	}
	ring := func(mark baccarat.Mark) scene.Cell {
		cell := coupCell(mark, scene.Ring, lang.Say(initials[mark.Coup.Winner()]))
		cell.Struck = mark.Ties > 0
		if mark.Ties > 1 {
			cell.Words = strconv.Itoa(mark.Ties)
		}
		return cell
	}
	showRoad(sheet, "roads.beads", baccarat.BeadPlate(history), beadColumns, bead)
	showRoad(sheet, "roads.big", baccarat.BigRoad(history), bigColumns, ring)
	for at, road := range derivedRoads {
		cell := func(mark baccarat.Mark) scene.Cell { return derivedCell(mark, road.onPage) }
		showRoad(sheet, road.name, baccarat.DerivedRoad(history, at+1), derivedColumns, cell)
	}
	sheet.ShowOnPage(scene.Block{Kind: scene.Grid, Squares: &scene.Squares{Keys: []scene.Key{
		{Name: lang.Say("roads.repeats"), Cells: []scene.Cell{derivedCell(baccarat.Mark{Red: true}, scene.Disc)}},
		{Name: lang.Say("roads.breaks"), Cells: []scene.Cell{derivedCell(baccarat.Mark{}, scene.Disc)}},
		nextKey(lang, history, baccarat.Banker),
		nextKey(lang, history, baccarat.Player),
	}}})
}

func tallyFigures(lang *text.Language, history []baccarat.Coup) scene.Block {
	wins, block := countWins(history), scene.Block{Kind: scene.Figures}
	for _, spot := range []games.Spot{baccarat.Banker, baccarat.Player, baccarat.Tie} {
		block.Rows = append(block.Rows, scene.Row{Name: lang.Say(game.SpotKey(spot)), Value: strconv.Itoa(wins[spot])})
	}
	return block
}

func showRoad(sheet *scene.Sheet, name text.Key, marks []baccarat.Mark, columns int, cell func(baccarat.Mark) scene.Cell) {
	title, strips := wrapRoad(sheet.Lang, name, marks, columns)
	for _, strip := range strips {
		lines := make([]scene.Line, baccarat.RoadRows)
		for at := range lines {
			lines[at].Cells = make([]scene.Cell, columns)
		}
		for _, mark := range strip {
			lines[mark.Row].Cells[mark.Column] = cell(mark)
		}
		sheet.ShowOnPage(scene.Block{Kind: scene.Grid, Words: title, Squares: &scene.Squares{Lines: lines}})
		// The later strips go on under the same title.
		title = ""
	}
}

func coupCell(mark baccarat.Mark, shape scene.Shape, words string) scene.Cell {
	return scene.Cell{
		Words:   words,
		Shape:   shape,
		Paint:   picture.RGB(inks[mark.Coup.Winner()]),
		RedDot:  mark.Coup.Wins(baccarat.BankerPair),
		BlueDot: mark.Coup.Wins(baccarat.PlayerPair),
	}
}

func derivedCell(mark baccarat.Mark, shape scene.Shape) scene.Cell {
	if mark.Red {
		return scene.Cell{Shape: shape, Paint: picture.RGB(picture.Red)}
	}
	return scene.Cell{Shape: shape, Paint: picture.RGB(picture.Blue), Small: true}
}

// nextKey shows what a win by one side would add to each derived road.
func nextKey(lang *text.Language, history []baccarat.Coup, next games.Spot) scene.Key {
	key := scene.Key{Name: lang.Say("roads.if", text.Var("spot", game.SpotKey(next)))}
	for at, road := range derivedRoads {
		var cell scene.Cell
		if mark, gained := nextMark(history, next, at+1); gained {
			cell = derivedCell(mark, road.onPage)
		}
		key.Cells = append(key.Cells, cell)
	}
	return key
}
