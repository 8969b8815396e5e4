package felt

import (
	"cmp"
	"fmt"

	"croupier/bot/internal/format"
	"croupier/bot/internal/picture"
	"croupier/bot/internal/render"
	"croupier/bot/internal/scene"
	"croupier/games"
)

// tile is one hand's place at the table. A player who has split has one for each hand.
type tile struct {
	name string
	// part tells a player's hands apart.
	part string
	hand scene.Hand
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

func (p *page) tiles(table *scene.Table) (tiles []tile) {
	for at, seat := range table.Seats {
		for nth, hand := range seat.Hands {
			t := tile{name: p.name(seat.Name, at), hand: hand, status: handWords(hand), net: seat.MainNet()}
			t.deciding = seat.Awaited && (hand.Active || len(seat.Hands) == 1)
			if t.deciding {
				t.status = cmp.Or(picture.Plain(table.Asked), p.say("picture.deciding"))
			}
			if len(seat.Hands) > 1 {
				t.part = fmt.Sprintf(" #%d", nth+1)
				t.net = hand.Net
			}
			if nth == 0 {
				t.role = picture.Plain(seat.Role)
				t.standing = standing(seat)
				t.sides = seat.Sides
			}
			// The role takes the place of an empty status, which saves a line. Once settled it keeps its own line,
			// since a result may crowd a status out.
			if t.status == "" && table.Stage != scene.Settled {
				t.status = t.role
				t.role = ""
			}
			if table.Stage == scene.Settled {
				t.shortResult = format.BriefNet(t.net)
				t.result = p.result(t.net)
			}
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// result is the outcome in a word, with its amount.
func (p *page) result(net games.Chips) string {
	if net == 0 {
		return render.Outcome(p.lang, net)
	}
	return render.Outcome(p.lang, net) + " " + format.BriefNet(net)
}

// standing is an entrant's place and stack after a tournament's hand.
func standing(seat scene.Seat) string {
	if seat.Standing.Place == 0 {
		return ""
	}
	return fmt.Sprintf("#%d · %s", seat.Standing.Place, seat.Chips)
}
