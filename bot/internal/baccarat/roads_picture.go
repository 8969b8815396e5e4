package baccarat

import (
	"image/color"
	"strconv"

	"croupier/bot/internal/picture"
	"croupier/games/baccarat"
)

const (
	roadsWidth  = 1080
	roadsMargin = 20
)

// canvas adds the marks of the roads to a picture's.
type canvas struct{ picture.Canvas }

// drawRoads draws the bead plate, big road, big eye boy, small road and cockroach pig, top to bottom.
// A road too long for the picture scrolls, as a casino's screen does, and shows its latest columns.
func drawRoads(history []baccarat.Coup) []byte {
	roads := []struct {
		marks   []baccarat.Mark
		columns int
		draw    func(c canvas, mark baccarat.Mark, x, y, size float64)
	}{
		{baccarat.BeadPlate(history), 16, canvas.bead},
		{baccarat.BigRoad(history), 26, canvas.bigRoadCell},
		{baccarat.DerivedRoad(history, 1), 40, canvas.ring},
		{baccarat.DerivedRoad(history, 2), 40, canvas.disc},
		{baccarat.DerivedRoad(history, 3), 40, canvas.slash},
	}
	const span = roadsWidth - 2*roadsMargin
	height := roadsMargin
	for _, road := range roads {
		height += baccarat.RoadRows*span/road.columns + roadsMargin
	}
	c := canvas{picture.NewCanvas(roadsWidth, height)}
	top := float64(roadsMargin)
	for _, road := range roads {
		size := span / float64(road.columns)
		c.grid(top, size, road.columns)
		c.FontSize(size * 0.55)
		first := 0
		for _, mark := range road.marks {
			first = max(first, mark.Column+1-road.columns)
		}
		for _, mark := range road.marks {
			if mark.Column >= first {
				road.draw(c, mark, roadsMargin+(float64(mark.Column-first)+0.5)*size, top+(float64(mark.Row)+0.5)*size, size)
			}
		}
		top += baccarat.RoadRows*size + roadsMargin
	}
	return c.PNG()
}

func (c canvas) grid(top, size float64, columns int) {
	c.SetColor(picture.Rule)
	c.SetLineWidth(1.5)
	for column := range columns + 1 {
		x := roadsMargin + float64(column)*size
		c.DrawLine(x, top, x, top+baccarat.RoadRows*size)
	}
	for row := range baccarat.RoadRows + 1 {
		y := top + float64(row)*size
		c.DrawLine(roadsMargin, y, roadsWidth-roadsMargin, y)
	}
	c.Stroke()
}

func sideColor(mark baccarat.Mark) color.Color {
	if mark.Red {
		return picture.Red
	}
	return picture.Blue
}

func (c canvas) dot(x, y, radius float64, shade color.Color) {
	c.SetColor(shade)
	c.DrawCircle(x, y, radius)
	c.Fill()
}

func (c canvas) stroke(x, y, size float64, shade color.Color) {
	c.SetColor(shade)
	c.SetLineWidth(size * 0.15)
	c.DrawLine(x-size*0.32, y+size*0.32, x+size*0.32, y-size*0.32)
	c.Stroke()
}

func (c canvas) disc(mark baccarat.Mark, x, y, size float64)  { c.dot(x, y, size*0.42, sideColor(mark)) }
func (c canvas) slash(mark baccarat.Mark, x, y, size float64) { c.stroke(x, y, size, sideColor(mark)) }

func (c canvas) ring(mark baccarat.Mark, x, y, size float64) {
	c.disc(mark, x, y, size)
	c.dot(x, y, size*0.28, color.White)
}

func (c canvas) pairDots(mark baccarat.Mark, x, y, size float64) {
	corner := func(offset float64, shade color.Color) {
		c.dot(x+offset, y+offset, size*0.16, color.White)
		c.dot(x+offset, y+offset, size*0.12, shade)
	}
	if mark.Coup.Wins(baccarat.BankerPair) {
		corner(-size*0.3, picture.Red)
	}
	if mark.Coup.Wins(baccarat.PlayerPair) {
		corner(size*0.3, picture.Blue)
	}
}

func (c canvas) bead(mark baccarat.Mark, x, y, size float64) {
	c.disc(mark, x, y, size)
	if mark.Coup.Winner() == baccarat.Tie {
		c.dot(x, y, size*0.43, picture.Green)
	}
	c.pairDots(mark, x, y, size)
}

func (c canvas) bigRoadCell(mark baccarat.Mark, x, y, size float64) {
	if mark.Coup.Winner() != baccarat.Tie {
		c.ring(mark, x, y, size)
	}
	if mark.Ties > 0 {
		c.stroke(x, y, size, picture.Green)
	}
	if mark.Ties > 1 {
		c.dot(x, y, size*0.25, color.White)
		c.Centred(strconv.Itoa(mark.Ties), x, y, picture.Ink)
	}
	c.pairDots(mark, x, y, size)
}
