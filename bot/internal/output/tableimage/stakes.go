package tableimage

import (
	"cmp"
	"image"
	"slices"

	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text/format"
)

const (
	// stakeLine is the height of one stake's line, and nameLine that of its player's.
	stakeLine, nameLine = 32, 46
	stakePadding        = 14
	// tallestStakes is the most height that the players may take with a line for each stake.
	tallestStakes = 580
)

// results lists players who hold no cards of their own: by their places if they have any, and otherwise the
// biggest winners first. Where there is room, each stake has a line. Otherwise each spot has.
func (p *page) results(table *scene.Table) {
	seats := slices.Clone(table.Seats)
	height := 0
	for at, seat := range seats {
		seats[at].Name = p.name(seat.Name, at)
		height += accountHeight(seat) + gap
	}
	slices.SortStableFunc(seats, func(a, b scene.Seat) int {
		return cmp.Or(cmp.Compare(a.Standing.Place, b.Standing.Place), cmp.Compare(b.Net, a.Net))
	})
	if table.Crowd == nil && height <= tallestStakes {
		for _, seat := range seats {
			p.account(seat)
		}
		return
	}
	p.spotTotals(table.SpotTotals())
	var rows []scene.Row
	for _, seat := range seats {
		rows = append(rows, p.resultRow(seat, p.lang.Figure(format.Net(seat.Net))))
	}
	p.list(rows, true)
}

// resultRow says what a player won, and if they are ranked what that leaves them.
func (p *page) resultRow(seat scene.Seat, won string) scene.Row {
	row := scene.Row{Place: seat.Standing.Place, Name: seat.Name, Value: won, Gain: seat.Net, Look: seat.Look}
	if row.Place > 0 {
		row.Value += " → " + p.lang.Chips(seat.Chips)
	}
	return row
}

func accountHeight(seat scene.Seat) int { return nameLine + len(seat.Hands)*stakeLine + gap }

// account adds a player's result, with a line for each of their stakes.
func (p *page) account(seat scene.Seat) {
	row := p.resultRow(seat, p.result(seat.Net))
	p.add(accountHeight(seat), func(c *picture.Canvas, box image.Rectangle) {
		plate(c, box, false, groundOf(seat.Look, panel))
		drawRow(c, picture.Box(box.Min.X, box.Min.Y+2, box.Dx(), nameLine), row, 28)
		box.Min.Y += nameLine
		p.drawStakes(c, box, seat.Hands)
	})
}

// spotTotals adds what everyone had on each spot, and what came of it.
func (p *page) spotTotals(totals []scene.Hand) {
	if len(totals) == 0 {
		return
	}
	p.add(len(totals)*stakeLine+2*gap, func(c *picture.Canvas, box image.Rectangle) {
		plate(c, box, false, well)
		box.Min.Y += gap
		p.drawStakes(c, box, totals)
	})
}

// drawStakes gives each stake a line from the top of a box, with why it won or lost and how much.
func (p *page) drawStakes(c *picture.Canvas, box image.Rectangle, stakes []scene.Hand) {
	for at, stake := range stakes {
		line := picture.Box(box.Min.X+stakePadding, box.Min.Y+at*stakeLine, box.Dx()-2*stakePadding, stakeLine)
		words := picture.Plain(format.Dotted(caption.Stake(p.lang, stake), stake.Why))
		bothEnds(c, line, words, picture.Type{Size: 23, Ink: soft}, p.lang.Figure(format.BriefNet(stake.Net)), picture.Type{Size: 23, Ink: inkOf(stake.Net)})
	}
}
