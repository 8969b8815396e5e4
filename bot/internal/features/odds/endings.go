package odds

import (
	"image"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/odds/staking"
)

const (
	// mostBars is about the most that a picture of endings has.
	mostBars = 50
	// unseenTail is the chance that a picture leaves out at each end, where its bars would be too low to see.
	unseenTail = 0.001
)

// histogramOf returns bins that suit every one of some fates.
func histogramOf(fates ...staking.Fate) staking.Histogram {
	var lowest, highest int64
	for _, fate := range fates {
		low, high := fate.Endings.Span(unseenTail)
		lowest, highest = min(lowest, low), max(highest, high)
	}
	return staking.NewHistogram(lowest, highest, mostBars)
}

// drawEndings adds a picture of the share of sessions that end with each result, if one is wanted.
func (t *terms) drawEndings(r *command.Report, fate staking.Fate) {
	if !r.WantsPicture {
		return
	}
	histogram := histogramOf(fate)
	var bars []picture.Point
	// An empty bar at the end gives even a lone one its width.
	for at, chance := range append(histogram.Chances(fate.Endings), 0) {
		middle := (float64(histogram.First+int64(at)) - 0.5) * float64(histogram.Width)
		bars = append(bars, picture.Point{X: t.Chips(middle), Y: chance})
	}
	r.Plot(picture.Plot{
		Title:   r.Lang.Say("plot.endings"),
		Terms:   r.Line(0),
		Across:  r.Lang.Say("plot.result"),
		Up:      r.Lang.Say("plot.share"),
		Bars:    bars,
		Below:   r.Lang.Say("plot.behind"),
		Above:   r.Lang.Say("plot.ahead"),
		Percent: true,
	}, "staking.endings")
}

// The layout of the picture that compares systems, in pixels.
const (
	stripsWidth = 1080
	stripHeight = 112
	// stripsLeft is where the bars start, and leaves room for the names.
	stripsLeft  = 320
	stripsRight = stripsWidth - 60
	nameMargin  = 24
	tallestBar  = stripHeight - 16
	// lowestBar keeps a rare ending in sight.
	lowestBar = 3
)

var stripType = picture.Type{Size: 32, Ink: picture.Ink}

// strips draws the endings of several systems, one under another on one axis.
type strips struct{ staking.Histogram }

// drawComparison adds a picture of where each system's sessions end, if one is wanted.
func (t *terms) drawComparison(r *command.Report, answers []systemAnswer) {
	if !r.WantsPicture {
		return
	}
	var fates []staking.Fate
	for _, answer := range answers {
		fates = append(fates, answer.Fate)
	}
	s := strips{histogramOf(fates...)}
	subtitle := r.Line(0)
	if r.OnPage {
		subtitle = ""
	}
	keys := []picture.Key{picture.Patch(r.Lang.Say("plot.behind"), "", picture.Red), picture.Patch(r.Lang.Say("plot.ahead"), "", picture.Blue)}
	parts := []*picture.Canvas{picture.Heading(stripsWidth, r.Lang.Say("plot.endings"), subtitle, keys)}
	for _, answer := range answers {
		parts = append(parts, s.strip(answer.title(r.Lang), s.Chances(answer.Endings)))
	}
	r.TellChat("staking.comparison")
	r.Picture = picture.Stack(append(parts, s.axis(r.Lang, t.Session))...).PNG()
}

// edge returns where a bin ends, and the next begins.
func (s strips) edge(bin int64) int {
	return stripsLeft + int((bin-s.First+1)*(stripsRight-stripsLeft)/(s.Last-s.First+1))
}

// strip draws one system's bars, the tallest of them at the full height.
func (s strips) strip(name string, chances []float64) *picture.Canvas {
	c := picture.NewCanvas(stripsWidth, stripHeight, picture.White)
	const room, floor = stripsLeft - 2*nameMargin, stripHeight - 2
	name = picture.Plain(name)
	fitted := stripType.Shrunk(name, room)
	c.Left(fitted.Clip(name, room), image.Pt(nameMargin, stripHeight/2), fitted)
	c.Fill(image.Rect(nameMargin, floor, stripsRight, stripHeight), picture.Rule)
	c.Fill(picture.Box(s.edge(0)-1, 0, 2, stripHeight), picture.Rule)
	tallest := slices.Max(chances)
	for at, chance := range chances {
		if chance < unseenTail {
			continue
		}
		bin, colour := s.First+int64(at), picture.Red
		if bin > 0 {
			colour = picture.Blue
		}
		height := max(lowestBar, int(tallestBar*chance/tallest))
		c.Fill(image.Rect(s.edge(bin-1)+1, floor-height, s.edge(bin)-1, floor), colour)
	}
	return c
}

// axis marks a few of the bins' edges in chips, above the axis's name.
func (s strips) axis(lang *text.Language, session staking.Session) *picture.Canvas {
	const marks, markHeight = 5, 10
	c := picture.NewCanvas(stripsWidth, stripHeight, picture.White)
	every := (s.Last-s.First)/marks + 1
	if every > 2 {
		every = (every + 4) / 5 * 5
	}
	for bin := s.First - 1; bin <= s.Last; bin++ {
		if bin%every == 0 {
			chips := format.Round(session.Chips(float64(bin * s.Width)))
			c.Fill(picture.Box(s.edge(bin)-1, 0, 2, markHeight), picture.Ink)
			c.Centred(lang.Figure(format.BriefNet(chips)), image.Pt(s.edge(bin), markHeight+stripType.Size*3/4), stripType)
		}
	}
	c.Centred(picture.Plain(lang.Say("plot.result")), image.Pt((stripsLeft+stripsRight)/2, stripHeight-stripType.Size), stripType)
	return c
}
