package render

import (
	"strings"

	"croupier/bot/internal/format"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
)

func turnMark(seat scene.Seat) string {
	if seat.Awaited {
		return "⏳ "
	}
	return "✅ "
}

func role(seat scene.Seat) string {
	if seat.Role == "" {
		return ""
	}
	return " · " + seat.Role
}

func writeStake(hand scene.Hand) string {
	return strings.TrimSpace(hand.Spot + " " + hand.Stake.String())
}

// writeHand writes a hand's cards and what they amount to, or for a bet without cards the bet.
func writeHand(hand scene.Hand) string {
	if hand.Hidden > 0 {
		return strings.TrimSpace(format.Cards(hand.Cards) + strings.Repeat(" ▒", hand.Hidden))
	}
	if len(hand.Cards) == 0 {
		return writeStake(hand)
	}
	line := format.Grouped(hand.Cards, hand.Lead, format.Card)
	if hand.Worth != "" {
		line += " · " + format.Bold(hand.Worth)
	}
	if hand.Note != "" {
		line += " " + hand.Note
	}
	return line
}

func (d *drawing) handLine(seat scene.Seat, hand scene.Hand) string {
	line := format.Indent + writeHand(hand)
	switch {
	case len(seat.Hands) == 1:
		return line
	case d.Stage == scene.Settled:
		return line + " (" + format.Net(hand.Net) + ")"
	case hand.Active:
		return line + " ◀"
	default:
		return line
	}
}

func (d *drawing) waitingBets(seat scene.Seat) string {
	if !d.brief {
		return markup.Name(seat.Name) + " · " + d.Lang.List(format.Each(seat.Hands, writeStake))
	}
	var total games.Chips
	for _, hand := range seat.Hands {
		total += hand.Stake
	}
	return markup.Name(seat.Name) + " · " + total.String()
}

func (d *drawing) drawSeatResult(seat scene.Seat) {
	result := d.Lang.Say("table.seat-result",
		text.Var("name", markup.Name(seat.Name)), text.Var("net", format.Net(seat.Net)), text.Var("balance", seat.Chips))
	d.Add(d.place(seat.Standing) + result + role(seat))
	for _, hand := range seat.Hands {
		d.Add(d.handLine(seat, hand))
	}
	if seat.Capped {
		d.Add(format.Indent + d.Lang.Say("table.capped"))
	}
}
