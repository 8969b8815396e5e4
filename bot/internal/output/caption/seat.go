package caption

import (
	"slices"
	"strings"

	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/internal/markup"
)

func turnMark(seat scene.Seat) string {
	switch {
	case seat.Awaited:
		return "⏳ "
	case len(seat.Hands) > 0 && !slices.ContainsFunc(seat.Hands, func(hand scene.Hand) bool { return !hand.Out }):
		return "❌ "
	default:
		return "✅ "
	}
}

func (d *drawing) name(name string) string {
	const shortName = 8
	if d.detail == briefest {
		name = markup.Clip(name, shortName)
	}
	return markup.Name(name)
}

func role(seat scene.Seat) string {
	if seat.Role == "" {
		return ""
	}
	return " · " + seat.Role
}

// Stake writes a bet, after its spot if it has one.
func Stake(hand scene.Hand) string {
	return strings.TrimSpace(hand.Spot + " " + hand.Stake.String())
}

// writeHand writes a hand's cards and what they amount to, or for a bet without cards the bet.
func writeHand(hand scene.Hand) string {
	if hand.Hidden > 0 {
		return strings.TrimSpace(format.Cards(hand.Cards) + strings.Repeat(" ▒", hand.Hidden))
	}
	if len(hand.Cards) == 0 {
		return Stake(hand)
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

// handInSeat adds what tells one of several hands or bets from the others.
func (d *drawing) handInSeat(seat scene.Seat, hand scene.Hand) string {
	switch line := writeHand(hand); {
	case d.Stage == scene.Settled && len(seat.Hands)+len(seat.Sides) > 1:
		return line + " (" + format.Net(hand.Net) + ")"
	case hand.Active && len(seat.Hands) > 1:
		return line + " ◀"
	default:
		return line
	}
}

// sideBet writes how a side bet went. Only the text table has room for its stake.
func (d *drawing) sideBet(side scene.Hand) string {
	bet := side.Spot
	if d.detail == everything {
		bet = Stake(side)
	}
	return d.Lang.Say("table.side", text.Var("bet", bet), text.Var("made", side.Worth), text.Var("net", format.Net(side.Net)))
}

// withHands puts a seat's hands and side bets under its line, or on it, as far as there is room for them.
func (d *drawing) withHands(line string, seat scene.Seat) string {
	separator := " · "
	if d.detail == everything {
		separator = "\n" + format.Indent
	}
	for _, hand := range seat.Hands {
		// A hand that is all face down has nothing to show.
		if (d.detail < brief || hand.Active) && (len(hand.Cards) > 0 || hand.Hidden == 0) {
			line += separator + d.handInSeat(seat, hand)
		}
	}
	for _, side := range seat.Sides {
		if d.detail < brief || d.detail == brief && side.Net > 0 {
			line += separator + d.sideBet(side)
		}
	}
	return line
}

func (d *drawing) waitingBets(seat scene.Seat) string {
	if d.detail < brief {
		return d.name(seat.Name) + " · " + d.Lang.List(format.Each(seat.Hands, Stake))
	}
	return d.name(seat.Name) + " · " + seat.Staked().String()
}

func (d *drawing) seatInPlay(seat scene.Seat) string {
	line := turnMark(seat) + format.Bold(d.name(seat.Name))
	if d.detail == everything {
		line += " · " + format.Join(seat.Hands, " + ", func(hand scene.Hand) string { return hand.Stake.String() })
	}
	return d.withHands(line+role(seat), seat)
}

// netLine says what a player won, and what they have left.
func (d *drawing) netLine(seat scene.Seat) string {
	return d.place(seat.Standing) + d.Lang.Say("table.seat-result",
		text.Var("name", d.name(seat.Name)), text.Var("net", format.Net(seat.Net)), text.Var("balance", seat.Chips))
}

func (d *drawing) seatResult(seat scene.Seat) string {
	line := d.netLine(seat)
	if d.detail >= brief {
		return d.withHands(line, seat)
	}
	line += " · " + Outcome(d.Lang, seat.Net) + role(seat)
	if seat.Capped {
		line += " " + d.Lang.Say("table.capped")
	}
	return d.withHands(line, seat)
}
