package tableimage

import (
	"image"
	"strconv"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
)

// stepHeights are those of the podium's steps, by place. Those who tie stand level.
var stepHeights = []int{210, 170, 140}

// podium puts the first three on steps, and lists the others under them.
func (p *page) podium(rows []scene.Row) {
	// A name that cannot be drawn is known by its place in the whole list.
	rows = p.named(rows)
	top := 0
	for top < min(len(rows), len(stepHeights)) && !rows[top].NoMedal {
		top++
	}
	if top > 0 {
		p.steps(rows[:top])
	}
	p.rows(rows[top:])
}

// steps have the winner in the middle, and the runner-up on their left.
func (p *page) steps(rows []scene.Row) {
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
			c.Centred(name.ClipName(row.Name, stepWidth), image.Pt(picture.Middle(step).X, step.Min.Y-nameHeight/2), name)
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
