package tableimage

import (
	"image"

	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// fieldRound draws the seats that the scene has kept as any round's, and sums up the field under them.
func (p *page) fieldRound(table *scene.Table) {
	round := *table
	round.Stage = scene.Playing
	summary := caption.Progress(p.lang, table)
	if table.Stage == scene.FieldSettled {
		round.Stage = scene.Settled
		summary = caption.Tally(p.lang, table.Tournament.Tally)
	}
	p.round(&round)
	p.note(summary, gold)
}

func (p *page) commonHand(table *scene.Table) {
	p.roundHeader(table)
	p.dealer(table.House[0], 108)
	p.motto(table.Motto)
	p.dealer(*table.Tournament.Common, 124)
	p.note(table.Asked, gold)
	var rows []scene.Row
	for _, seat := range table.Seats {
		status := p.lang.Say(text.Either(seat.Awaited, "picture.deciding", "picture.done"))
		rows = append(rows, scene.Row{Name: seat.Name, Detail: status, Value: seat.Staked().String(), Marked: seat.Awaited})
	}
	p.rows(rows)
	if table.Tournament.Unlisted > 0 {
		p.banner(caption.Progress(p.lang, table))
	}
	p.note(p.lang.Say("tournament.own-draws"), soft)
}

func (p *page) commonResult(table *scene.Table) {
	terms := table.Tournament
	p.roundHeader(table)
	p.dealer(table.House[0], 84)
	for _, play := range terms.Plays {
		p.played(play)
	}
	if terms.OtherPlays > 0 {
		p.note(p.lang.Say("tournament.other-plays", text.Count(terms.OtherPlays)), soft)
	}
	if terms.Best != nil {
		p.played(*terms.Best)
	}
	var rows []scene.Row
	for _, seat := range table.Seats {
		value := format.BriefNet(seat.Net) + " → " + format.Brief(seat.Chips)
		rows = append(rows, scene.Row{Place: seat.Standing.Place, Name: seat.Name, Value: value, Gain: seat.Net})
	}
	p.rows(rows)
	if terms.Unlisted > 0 {
		p.note(caption.Tally(p.lang, terms.Tally), gold)
	}
}

// played adds one way of playing the common hand: its moves and its result, above the hands that it made.
func (p *page) played(play scene.Play) {
	const card, line, padding, figure = 52, 40, 14, 26
	moves, ink := play.Moves, white
	if play.Best {
		moves = p.lang.Say("tournament.best", text.Var("moves", moves))
		ink = gold
	}
	p.add(line+picture.CardHeight(card)+padding+4, func(c *picture.Canvas, box image.Rectangle) {
		plate(c, box, play.Best, panel)
		words := picture.Box(box.Min.X+padding, box.Min.Y+4, box.Dx()-2*padding, line)
		result := picture.Plain(caption.Played(p.lang, play))
		bothEnds(c, words, picture.Plain(moves), picture.Type{Size: 26, Ink: ink}, result, picture.Type{Size: 24, Ink: inkOf(play.Net)})
		each, y := words.Dx()/len(play.Hands), words.Max.Y+picture.CardHeight(card)/2+2
		for at, hand := range play.Hands {
			x := words.Min.X + at*each
			cards := spread(hand, card, each-badgeWidth(hand.Figure, figure)-2*gap)
			cards.draw(c, hand, image.Pt(x, y))
			badge(c, hand.Figure, image.Pt(x+cards.width()+gap/2, y), figure)
		}
	})
}
