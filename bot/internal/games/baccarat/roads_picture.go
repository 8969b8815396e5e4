package baccarat

import (
	"image"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

const (
	roadsWidth  = 900
	roadsMargin = 24
	roadsSpan   = roadsWidth - 2*roadsMargin
	roadLabel   = 48
)

// These are how many columns each road shows.
const beadColumns, bigColumns, derivedColumns = 16, 22, 38

var (
	inks      = map[games.Spot]picture.Colour{baccarat.Banker: picture.Red, baccarat.Player: picture.Blue, baccarat.Tie: picture.Green}
	beadWords = map[games.Spot]text.Key{baccarat.Banker: "roads.bead-banker", baccarat.Player: "roads.bead-player", baccarat.Tie: "roads.bead-tie"}
	labelType = picture.Type{Size: 30, Ink: picture.Ink}
)

// roadID names a road in JSON.
type roadID string

// derivedRoads are in the order of how many streaks each looks back.
var derivedRoads = [baccarat.DerivedRoads]struct {
	id     roadID
	name   text.Key
	shape  picture.Shape
	onPage scene.Shape
}{
	{id: "big_eye", name: "roads.big-eye", shape: picture.Ring, onPage: scene.Ring},
	{id: "small", name: "roads.small", shape: picture.Disc, onPage: scene.Disc},
	{id: "cockroach", name: "roads.cockroach", shape: picture.Slash, onPage: scene.Slash},
}

type markDrawer func(c *picture.Canvas, mark baccarat.Mark, centre image.Point, cell int)

// drawRoads draws the five roads of a shoe, and the marks that the next coup would add to the derived ones.
func drawRoads(lang *text.Language, history []baccarat.Coup) []byte {
	bead := func(c *picture.Canvas, mark baccarat.Mark, centre image.Point, cell int) {
		drawBead(c, lang, mark.Coup.Winner(), centre, cell-4)
		pairDots(c, mark, centre, cell)
	}
	ring := func(c *picture.Canvas, mark baccarat.Mark, centre image.Point, cell int) {
		winner := mark.Coup.Winner()
		c.RoadRing(centre, cell, inks[winner], lang.Say(initials[winner]), mark.Ties)
		pairDots(c, mark, centre, cell)
	}
	parts := []*picture.Canvas{
		drawHeading(lang, history),
		drawRoad(lang, "roads.beads", baccarat.BeadPlate(history), beadColumns, bead),
		drawRoad(lang, "roads.big", baccarat.BigRoad(history), bigColumns, ring),
	}
	for at, road := range derivedRoads {
		marks := baccarat.DerivedRoad(history, at+1)
		parts = append(parts, drawRoad(lang, road.name, marks, derivedColumns, derivedMark(road.shape)))
	}
	parts = append(parts, drawNextMarks(lang, history))
	return picture.Stack(parts...).PNG()
}

func drawHeading(lang *text.Language, history []baccarat.Coup) *picture.Canvas {
	var keys []picture.Key
	for _, spot := range []games.Spot{baccarat.Banker, baccarat.Player, baccarat.Tie} {
		keys = append(keys, picture.Key{Name: lang.Say(game.SpotKey(spot)), Draw: func(c *picture.Canvas, box image.Rectangle) {
			drawBead(c, lang, spot, picture.Middle(box), 40)
		}})
	}
	title := lang.Say("roads.title") + " · " + lang.Say("roads.tally", tallyArgs(history)...)
	return picture.Heading(roadsWidth, title, lang.Say("roads.warning"), keys)
}

func drawRoad(lang *text.Language, name text.Key, marks []baccarat.Mark, columns int, draw markDrawer) *picture.Canvas {
	title, strips := wrapRoad(lang, name, marks, columns)
	grid := picture.Grid{Corner: image.Pt(roadsMargin, roadLabel), Cell: roadsSpan / columns, Columns: columns, Rows: baccarat.RoadRows}
	stripHeight := grid.Box().Dy() + 8
	c := picture.NewCanvas(roadsWidth, roadLabel+len(strips)*stripHeight, picture.White)
	c.Left(title, image.Pt(roadsMargin, roadLabel/2), labelType)
	for _, strip := range strips {
		c.Grid(grid)
		for _, mark := range strip {
			draw(c, mark, grid.Centre(mark.Column, mark.Row), grid.Cell)
		}
		grid.Corner.Y += stripHeight
	}
	return c
}

func drawBead(c *picture.Canvas, lang *text.Language, winner games.Spot, centre image.Point, size int) {
	c.Shape(picture.Disc, centre, size, inks[winner])
	c.Centred(lang.Say(beadWords[winner]), centre, picture.Type{Size: size * 6 / 10, Ink: picture.White})
}

// pairDots puts the Banker's pair at the upper left, and the Player's at the lower right.
func pairDots(c *picture.Canvas, mark baccarat.Mark, centre image.Point, cell int) {
	c.RoadDots(centre, cell, mark.Coup.Wins(baccarat.BankerPair), mark.Coup.Wins(baccarat.PlayerPair))
}

// derivedMark draws a break in the pattern smaller than a repeat, so that the two differ without their colours.
func derivedMark(shape picture.Shape) markDrawer {
	return func(c *picture.Canvas, mark baccarat.Mark, centre image.Point, cell int) {
		if mark.Red {
			c.Shape(shape, centre, cell-2, picture.Red)
		} else {
			c.Shape(shape, centre, cell*2/3, picture.Blue)
		}
	}
}

// drawNextMarks shows what a win by each side would add to the derived roads, above the key to their marks.
func drawNextMarks(lang *text.Language, history []baccarat.Coup) *picture.Canvas {
	const cell, line = 34, 56
	const left, right = roadsMargin, roadsMargin + roadsSpan/2
	const upper, lower = line/2 + 8, line + line/2 + 8
	c := picture.NewCanvas(roadsWidth, 2*line+roadsMargin, picture.White)
	grey := picture.Type{Size: 28, Ink: picture.Grey}

	drawIf := func(x int, next games.Spot) {
		at := image.Pt(x, upper)
		question := lang.Say("roads.if", text.Var("spot", game.SpotKey(next)))
		at.X = c.Left(question, at, picture.Type{Size: 28, Ink: inks[next]})
		for back, road := range derivedRoads {
			at.X += cell + 6
			if mark, gained := nextMark(history, next, back+1); gained {
				derivedMark(road.shape)(c, mark, at, cell)
			} else {
				c.Centred("–", at, grey)
			}
		}
	}
	drawKey := func(x int, mark baccarat.Mark, meaning text.Key) {
		centre := image.Pt(x+cell/2, lower)
		derivedMark(picture.Disc)(c, mark, centre, cell)
		c.Left(lang.Say(meaning), centre.Add(image.Pt(cell, 0)), grey)
	}
	drawIf(left, baccarat.Banker)
	drawKey(left, baccarat.Mark{Red: true}, "roads.repeats")
	drawIf(right, baccarat.Player)
	drawKey(right, baccarat.Mark{}, "roads.breaks")
	return c
}
