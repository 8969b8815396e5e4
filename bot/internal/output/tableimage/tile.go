package tableimage

import (
	"cmp"
	"fmt"

	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// tile is one hand's place at the table. A player who has split has one for each hand.
type tile struct {
	name string
	look scene.Look
	// first marks the one of a player's tiles that has their title and their card back.
	first bool
	// part tells a player's hands apart.
	part  string
	hand  scene.Hand
	stake string
	// ground is the colour of the tile. The hands of one split share a colour.
	ground picture.Colour
	// continues says that the next tile is the same player's.
	continues bool
	// deciding marks the hand that the table is waiting for.
	deciding bool
	status   string
	// role and standing share a line of their own.
	role, standing string
	// result is empty until the round is settled.
	result, shortResult string
	net                 games.Chips
	// sides are the player's side bets, which have a line each under their first hand.
	sides []scene.Hand
}

// splitGrounds take turns among the players who have split, so that neighbours differ.
var splitGrounds = []picture.Colour{picture.Hex(0x14386b), picture.Hex(0x4a2656), picture.Hex(0x4d3512)}

func (p *page) tiles(table *scene.Table) []tile {
	var tiles []tile
	splits := 0
	for at, seat := range table.Seats {
		ground := panel
		if len(seat.Hands) > 1 {
			ground = splitGrounds[splits%len(splitGrounds)]
			splits++
		}
		for nth := range seat.Hands {
			t := p.tile(table, seat, nth)
			t.name = p.name(seat.Name, at)
			t.ground = groundOf(seat.Look, ground)
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// tile returns what is said of one of a seat's hands.
func (p *page) tile(table *scene.Table, seat scene.Seat, nth int) tile {
	hand := seat.Hands[nth]
	t := tile{
		look:      seat.Look,
		first:     nth == 0,
		hand:      hand,
		stake:     p.lang.Figure(format.Brief(hand.Stake)),
		continues: nth < len(seat.Hands)-1,
		deciding:  seat.Awaited && (hand.Active || len(seat.Hands) == 1),
		status:    handWords(hand),
		net:       seat.MainNet(),
	}
	if t.deciding {
		t.status = cmp.Or(picture.Plain(table.Asked), p.say("picture.deciding"))
	}
	if len(seat.Hands) > 1 {
		t.part = fmt.Sprintf(" #%d", nth+1)
		t.net = hand.Net
	}
	if nth == 0 {
		t.role = picture.Plain(seat.Role)
		t.standing = p.standing(seat)
		t.sides = seat.Sides
	}
	switch {
	case table.Stage == scene.Settled:
		t.shortResult = p.lang.Figure(format.BriefNet(t.net))
		t.result = p.result(t.net)
	case t.status == "":
		// Moving the role up saves a line. It is not done beside a result, which could crowd it out.
		t.status = t.role
		t.role = ""
	}
	return t
}

// result is the outcome in a word, with its amount.
func (p *page) result(net games.Chips) string {
	if net == 0 {
		return caption.Outcome(p.lang, net)
	}
	return caption.Outcome(p.lang, net) + " " + p.lang.Figure(format.BriefNet(net))
}

// standing is a seat's place and chips, if it is ranked.
func (p *page) standing(seat scene.Seat) string {
	if seat.Standing.Place == 0 {
		return ""
	}
	return fmt.Sprintf("#%d · %s", seat.Standing.Place, p.lang.Chips(seat.Chips))
}
