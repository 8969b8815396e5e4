package tableimage

import (
	"image"
	"slices"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
)

var (
	inks = map[scene.Colour]picture.Colour{scene.Red: picture.Red, scene.Blue: picture.Blue, scene.Green: picture.Green}
	// grounds are darker, so that white words and gold borders stand out on them.
	grounds = map[scene.Colour]picture.Colour{scene.Red: picture.Hex(0xa11d29), scene.Blue: picture.Hex(0x1c4d9c), scene.Green: picture.Hex(0x17753b)}
)

// spots adds the places to bet on, with what each pays and what is on it. Side bets have a lower row of their own.
func (p *page) spots(spots []scene.Spot) {
	var main, sides []scene.Spot
	for _, spot := range spots {
		if spot.Side {
			sides = append(sides, spot)
		} else {
			main = append(main, spot)
		}
	}
	p.spotRow(main, spotSize{height: 124, name: 36, pays: 24, stake: 30})
	// Three to a row leaves room for their names.
	for row := range slices.Chunk(sides, 3) {
		p.spotRow(row, spotSize{height: 88, name: 26, pays: 22, stake: 24})
	}
}

// spotSize is the height of a spot, and of each of its lines of words.
type spotSize struct{ height, name, pays, stake int }

func (p *page) spotRow(spots []scene.Spot, size spotSize) {
	p.grid(len(spots), len(spots), size.height, func(c *picture.Canvas, box image.Rectangle, at int) {
		spot := spots[at]
		middle := picture.Middle(box)
		line := size.height * 3 / 10
		plate(c, box, false, grounds[spot.Colour])
		paysBox := picture.Box(box.Min.X+gap, middle.Y-line/2, box.Dx()-2*gap, line)
		c.Within(spot.Name, paysBox.Sub(image.Pt(0, line)), picture.Type{Size: size.name, Ink: white})
		c.Within(spot.Pays, paysBox, picture.Type{Size: size.pays, Ink: white})
		if spot.Staked == 0 {
			return
		}
		chip := size.stake - 2
		amount := p.lang.Chips(spot.Staked)
		staked := picture.Type{Size: size.stake, Ink: gold}.Shrunk(amount, box.Dx()-chip-3*gap)
		start := image.Pt(middle.X-(staked.Width(amount)+chip+8)/2, middle.Y+line)
		c.Chip(start.Add(image.Pt(chip/2, 0)), chip)
		c.Left(amount, start.Add(image.Pt(chip+8, 0)), staked)
	})
}

func (p *page) road(road *scene.Road) {
	if road == nil {
		return
	}
	const cell, edge, foot = (span - 2*gap) / scene.RoadColumns, gap, 34
	p.add(cell*scene.RoadRows+edge+foot, func(c *picture.Canvas, box image.Rectangle) {
		c.Round(box, plateRadius, white)
		grid := picture.Grid{Corner: box.Min.Add(image.Pt(edge, edge)), Cell: cell, Columns: scene.RoadColumns, Rows: scene.RoadRows}
		c.Grid(grid)
		for _, mark := range road.Marks {
			centre := grid.Centre(mark.Column, mark.Row)
			c.RoadRing(centre, cell, inks[mark.Colour], mark.Initial, mark.Ties)
			c.RoadDots(centre, cell, mark.RedDot, mark.BlueDot)
		}
		c.Centred(picture.Plain(road.Tally), image.Pt(width/2, box.Max.Y-foot/2), picture.Type{Size: 23, Ink: picture.Ink})
	})
}
