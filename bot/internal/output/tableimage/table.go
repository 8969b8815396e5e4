package tableimage

import (
	"cmp"
	"slices"

	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

// felt adds a table at one of the ordinary stages.
func (p *page) felt(table *scene.Table) {
	p.deck = table.Deck()
	cheers, untold := caption.GroupCheers(table.Cheers)
	p.ifRoom(func() { p.rareHands(cheers, table.Seats) })
	switch dealt := table.Stage == scene.Playing || table.Stage == scene.Settled; {
	case !dealt:
		p.betting(table)
	case len(table.Spots) > 0:
		p.spotsRound(table)
	default:
		p.seatsRound(table)
	}
	p.ifRoom(func() { p.badges(cheers, untold, table.Seats) })
	p.note(table.Goal, white)
	if table.Queued > 0 {
		p.note(p.lang.Say("picture.queue", text.Count(table.Queued)), soft)
	}
}

// betting adds what there is to see of a round before it is dealt.
func (p *page) betting(table *scene.Table) {
	if len(table.Spots) > 0 {
		p.spots(table.Spots)
		p.road(table.Road)
	} else {
		p.dealer(scene.Hand{Hidden: cmp.Or(table.Backs, 2)}, 92)
		p.motto(table.Motto)
	}
	p.banner(p.lang.Say(text.Either(table.Stage == scene.Closed, "picture.bets-closed", "picture.place-bets")))
	if table.Stage != scene.Closed && table.MaxBet > 0 {
		p.note(p.lang.Say("picture.limits", text.Var("least", table.MinBet), text.Var("most", table.MaxBet)), soft)
	}
	p.note(table.Warning, loss)
	p.note(caption.Sleep(p.lang, table), white)
	if table.Crowd != nil {
		p.note(caption.CrowdBets(p.lang, table.Crowd), gold)
	}
	var rows []scene.Row
	for _, seat := range table.Waiting {
		rows = append(rows, scene.Row{Name: seat.Name, Detail: p.wagers(seat), Value: p.lang.Chips(seat.Staked()), Look: seat.Look})
	}
	p.rows(rows)
}

// wagers is empty for a bet that names no spot.
func (p *page) wagers(seat scene.Seat) string {
	if !slices.ContainsFunc(seat.Hands, func(hand scene.Hand) bool { return hand.Spot != "" }) {
		return ""
	}
	return caption.Stakes(p.lang, seat.Hands)
}

// mostBesideRoad is the longest list of players that leaves a result room for the road.
const mostBesideRoad = 20

// spotsRound adds a round in which the players back the house's hands.
func (p *page) spotsRound(table *scene.Table) {
	p.showdown(table.House, table.Spots)
	p.banner(table.Verdict)
	if table.Crowd != nil {
		p.note(caption.CrowdResult(p.lang, table.Crowd), gold)
	}
	p.results(table)
	if len(table.Seats) <= mostBesideRoad {
		p.road(table.Road)
	}
}

// seatsRound adds a round in which the players hold cards of their own.
func (p *page) seatsRound(table *scene.Table) {
	tiles := p.tiles(table)
	m := measureFor(len(tiles))
	for _, hand := range table.House {
		p.dealer(hand, min(m.card+24, 124))
	}
	p.motto(table.Motto)
	p.seats(tiles, m)
	if len(table.Waiting) > 0 {
		p.note(p.lang.Say("picture.next", text.Count(len(table.Waiting))), soft)
	}
}
