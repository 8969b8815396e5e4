package felt

import (
	"image"
	"slices"

	"croupier/bot/internal/picture"
	"croupier/bot/internal/scene"
)

var (
	inks = map[scene.Colour]picture.Colour{scene.Red: picture.Red, scene.Blue: picture.Blue, scene.Green: picture.Green}
	// grounds are darker, so that white words and gold borders stand out on them.
	grounds = map[scene.Colour]picture.Colour{scene.Red: picture.Hex(0xa11d29), scene.Blue: picture.Hex(0x1c4d9c), scene.Green: picture.Hex(0x17753b)}
)

// spots adds the places to bet on, with what each pays and what is on it.
func (p *page) spots(spots []scene.Spot) {
	p.grid(len(spots), len(spots), 150, func(c *picture.Canvas, box image.Rectangle, at int) {
		spot, middle := spots[at], picture.Middle(box)
		plate(c, box, false, grounds[spot.Colour])
		c.Within(spot.Name, picture.Box(box.Min.X+gap, box.Min.Y+12, box.Dx()-2*gap, 48), picture.Type{Size: 40, Ink: white})
		c.Centred(spot.Pays, middle, picture.Type{Size: 24, Ink: white})
		if spot.Staked == 0 {
			return
		}
		const chip = 28
		staked := picture.Type{Size: 30, Ink: gold}.Shrunk(spot.Staked.String(), box.Dx()-chip-3*gap)
		start := image.Pt(middle.X-(staked.Width(spot.Staked.String())+chip+8)/2, box.Max.Y-32)
		c.Chip(start.Add(image.Pt(chip/2, 0)), chip)
		c.Left(spot.Staked.String(), start.Add(image.Pt(chip+8, 0)), staked)
	})
}

// showdown adds the house's hands side by side, each on the colour of the spot that backs it.
func (p *page) showdown(hands []scene.Hand, spots []scene.Spot) {
	const card, head = 96, 62
	p.grid(len(hands), 2, head+picture.CardHeight(card)+16, func(c *picture.Canvas, box image.Rectangle, at int) {
		hand, ground, won := hands[at], panel, false
		if backs := slices.IndexFunc(spots, func(s scene.Spot) bool { return s.Name == hand.Spot }); backs >= 0 {
			ground, won = grounds[spots[backs].Colour], spots[backs].Won
		}
		plate(c, box, won, ground)
		c.Within(hand.Spot+" "+hand.Worth, picture.Box(box.Min.X, box.Min.Y+4, box.Dx(), head-4), picture.Type{Size: 42, Ink: white})
		f := spread(hand, card, box.Dx()-2*gap)
		f.draw(c, hand, image.Pt(picture.Middle(box).X-f.width()/2, box.Min.Y+head+picture.CardHeight(card)/2))
	})
}

func (p *page) road(road *scene.Road) {
	if road == nil {
		return
	}
	const cell, edge, foot = (span - 2*gap) / scene.RoadColumns, gap, 34
	p.add(cell*scene.RoadRows+edge+foot, func(c *picture.Canvas, box image.Rectangle) {
		c.Round(box, 14, white)
		grid := picture.Grid{Corner: box.Min.Add(image.Pt(edge, edge)), Cell: cell, Columns: scene.RoadColumns, Rows: scene.RoadRows}
		c.Grid(grid)
		for _, mark := range road.Marks {
			c.RoadRing(grid.Centre(mark.Column, mark.Row), cell, inks[mark.Colour], mark.Initial, mark.Ties)
		}
		c.Centred(picture.Plain(road.Tally), image.Pt(width/2, box.Max.Y-foot/2), picture.Type{Size: 23, Ink: picture.Ink})
	})
}
