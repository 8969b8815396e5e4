package tableimage

import (
	"image"
	"strconv"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// stepHeights are those of the podium's steps, by place. Entrants who tie stand level.
var stepHeights = []int{210, 170, 140}

// finalStandings puts the first three on a podium, and lists the others under it.
func (p *page) finalStandings(table *scene.Table) {
	seats := table.Seats
	if winners := table.Tournament.Winners; winners > 1 {
		p.banner(p.lang.Say("picture.shared", text.Count(winners)))
	} else {
		p.banner(p.lang.Say("picture.champion", text.Var("name", p.name(seats[0].Name, 0))))
	}
	top := min(len(seats), len(stepHeights))
	var rows []scene.Row
	for at, seat := range seats {
		row := scene.Row{Place: seat.Standing.Place, Name: p.name(seat.Name, at), Detail: p.prize(seat), Value: seat.Chips.String()}
		if at < top {
			row.Value = format.Brief(seat.Chips)
		}
		rows = append(rows, row)
	}
	p.podium(rows[:top])
	p.rows(rows[top:])
	p.more(table.Tournament.Unlisted)
	if table.Tournament.Abandoned {
		p.note(p.lang.Say("tournament.abandoned"), soft)
	}
}

func (p *page) prize(seat scene.Seat) string {
	if seat.Standing.Prize == 0 {
		return ""
	}
	return p.say("picture.prize", text.Var("prize", format.Brief(seat.Standing.Prize)))
}

// podium has the winner in the middle, and the runner-up on their left.
func (p *page) podium(rows []scene.Row) {
	const stepWidth, nameHeight = (span - 2*gap) / 3, 52
	columns := []int{1, 0, 2}
	if len(rows) == 1 {
		columns = []int{0}
	}
	p.add(stepHeights[0]+nameHeight, func(c *picture.Canvas, box image.Rectangle) {
		left := box.Min.X + (len(stepHeights)-len(rows))*(stepWidth+gap)/2
		for at, row := range rows {
			height := stepHeights[row.Place-1]
			step := picture.Box(left+columns[at]*(stepWidth+gap), box.Max.Y-height, stepWidth, height)
			name := picture.Type{Size: 30, Ink: white}
			c.Centred(name.ClipName(p.name(row.Name, at), stepWidth), image.Pt(picture.Middle(step).X, step.Min.Y-nameHeight/2), name)
			drawStep(c, step, row)
		}
	})
}

func drawStep(c *picture.Canvas, step image.Rectangle, row scene.Row) {
	const line = 32
	place := row.Place
	c.Round(step, plateRadius, medals[place-1])
	foot := picture.Box(step.Min.X+gap, step.Max.Y-gap-line, step.Dx()-2*gap, line)
	for _, words := range []string{picture.Plain(row.Detail), picture.Plain(row.Value)} {
		if words != "" {
			c.Within(words, foot, picture.Type{Size: 26, Ink: picture.Ink})
			foot = foot.Sub(image.Pt(0, line))
		}
	}
	centre := image.Pt(picture.Middle(step).X, (step.Min.Y+foot.Max.Y)/2+2)
	c.Centred(strconv.Itoa(place), centre, picture.Type{Size: step.Dy() * 2 / 5, Ink: picture.Ink})
}
