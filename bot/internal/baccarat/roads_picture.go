package baccarat

import (
	"image"
	"slices"

	"croupier/bot/internal/game"
	"croupier/bot/internal/picture"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
)

const (
	roadsWidth  = 900
	roadsMargin = 24
	roadsSpan   = roadsWidth - 2*roadsMargin
	roadLabel   = 48
)

var (
	inks      = map[games.Spot]picture.Colour{baccarat.Banker: picture.Red, baccarat.Player: picture.Blue, baccarat.Tie: picture.Green}
	beadWords = map[games.Spot]text.Key{baccarat.Banker: "roads.bead-banker", baccarat.Player: "roads.bead-player", baccarat.Tie: "roads.bead-tie"}
	labelType = picture.Type{Size: 30, Ink: picture.Ink}
)

// derivedRoads are in the order of how many streaks each looks back.
var derivedRoads = []struct {
	name  text.Key
	shape picture.Shape
}{{"roads.big-eye", picture.Ring}, {"roads.small", picture.Disc}, {"roads.cockroach", picture.Slash}}

type markDrawer func(c *picture.Canvas, mark baccarat.Mark, centre image.Point, cell int)

// drawRoads draws the five roads of a shoe, and the marks that the next coup would add to the derived ones.
func drawRoads(lang *text.Language, history []baccarat.Coup) []byte {
	var keys []picture.Key
	for _, spot := range []games.Spot{baccarat.Banker, baccarat.Player, baccarat.Tie} {
		keys = append(keys, picture.Key{Name: lang.Say(game.SpotKey(spot)), Draw: func(c *picture.Canvas, box image.Rectangle) {
			drawBead(c, lang, spot, picture.Middle(box), 40)
		}})
	}
	parts := []image.Image{
		picture.Heading(roadsWidth, lang.Say("roads.title")+" · "+lang.Say("roads.tally", tally(history)...), lang.Say("roads.warning"), keys),
		drawRoad(lang.Say("roads.beads"), baccarat.BeadPlate(history), 16, func(c *picture.Canvas, mark baccarat.Mark, centre image.Point, cell int) {
			drawBead(c, lang, mark.Coup.Winner(), centre, cell-4)
			pairDots(c, mark, centre, cell)
		}),
		drawRoad(lang.Say("roads.big"), baccarat.BigRoad(history), 22, func(c *picture.Canvas, mark baccarat.Mark, centre image.Point, cell int) {
			c.RoadRing(centre, cell, inks[mark.Coup.Winner()], lang.Say(initials[mark.Coup.Winner()]), mark.Ties)
			pairDots(c, mark, centre, cell)
		}),
	}
	for at, road := range derivedRoads {
		parts = append(parts, drawRoad(lang.Say(road.name), baccarat.DerivedRoad(history, at+1), 38, derivedMark(road.shape)))
	}
	return picture.Encode(picture.Stack(append(parts, drawNextMarks(lang, history))...))
}

func drawRoad(name string, marks []baccarat.Mark, columns int, draw markDrawer) image.Image {
	grid := picture.Grid{Corner: image.Pt(roadsMargin, roadLabel), Cell: roadsSpan / columns, Columns: columns, Rows: baccarat.RoadRows}
	c := picture.NewCanvas(roadsWidth, grid.Box().Max.Y+8, picture.White)
	c.Left(name, image.Pt(roadsMargin, roadLabel/2), labelType)
	c.Grid(grid)
	for _, mark := range latest(marks, columns) {
		draw(c, mark, grid.Centre(mark.Column, mark.Row), grid.Cell)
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

// coupOf returns a coup in which both hands are given a king and one other card, one of which must be a nine.
func coupOf(player, banker cards.Rank) baccarat.Coup {
	ranks := []cards.Rank{player, banker, cards.King, cards.King}
	_, _, coup := baccarat.Play(func() (card cards.Card) {
		card, ranks = cards.New(ranks[0], cards.Spades), ranks[1:]
		return card
	}, nil, nil)
	return coup
}

// nextMark returns what a derived road would gain from a next coup, or false for nothing.
func nextMark(history []baccarat.Coup, next baccarat.Coup, back int) (baccarat.Mark, bool) {
	marks := baccarat.DerivedRoad(append(slices.Clone(history), next), back)
	if len(marks) == len(baccarat.DerivedRoad(history, back)) {
		return baccarat.Mark{}, false
	}
	return marks[len(marks)-1], true
}

func drawNextMarks(lang *text.Language, history []baccarat.Coup) image.Image {
	const cell, line = 34, 56
	c := picture.NewCanvas(roadsWidth, 2*line+roadsMargin, picture.White)
	for column, next := range []baccarat.Coup{coupOf(1, 9), coupOf(9, 1)} {
		at := image.Pt(roadsMargin+column*roadsSpan/2, line/2+8)
		asked := picture.Type{Size: 28, Ink: inks[next.Winner()]}
		at.X = c.Left(lang.Say("roads.if", text.Var("spot", game.SpotKey(next.Winner()))), at, asked)
		for back, road := range derivedRoads {
			at.X += cell + 6
			if mark, gained := nextMark(history, next, back+1); gained {
				derivedMark(road.shape)(c, mark, at, cell)
			} else {
				c.Centred("–", at, picture.Type{Size: 28, Ink: picture.Grey})
			}
		}
		legend := image.Pt(roadsMargin+cell/2+column*roadsSpan/2, line+line/2+8)
		derivedMark(picture.Disc)(c, baccarat.Mark{Red: column == 0}, legend, cell)
		c.Left(lang.Say(text.Either(column == 0, "roads.repeats", "roads.breaks")), legend.Add(image.Pt(cell, 0)), picture.Type{Size: 28, Ink: picture.Grey})
	}
	return c
}
