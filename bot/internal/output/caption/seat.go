package caption

import (
	"slices"
	"strings"

	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/internal/markup"
)

// TurnMark shows whether a seat is awaited, done or out.
func TurnMark(seat scene.Seat) string {
	switch {
	case seat.Awaited:
		return "⏳ "
	case len(seat.Hands) > 0 && !slices.ContainsFunc(seat.Hands, func(hand scene.Hand) bool { return !hand.Out }):
		return "❌ "
	default:
		return "✅ "
	}
}

// Name writes a person's name, which is cut short at the least detail.
func (d *Drawing) Name(name string) string {
	const shortName = 8
	if d.Detail == Briefest {
		name = markup.Clip(name, shortName)
	}
	return markup.Name(name)
}

// titled writes a player's name, with their title where there is room for it.
func (d *Drawing) titled(seat scene.Seat) string {
	if seat.Look.Title == "" || d.Detail >= Brief {
		return d.Name(seat.Name)
	}
	return d.Name(seat.Name) + " «" + seat.Look.Title + "»"
}

// Stake writes a bet, after its spot if it has one.
func Stake(lang *text.Language, hand scene.Hand) string {
	return strings.TrimSpace(hand.Spot + " " + lang.Chips(hand.Stake))
}

// Stakes lists some bets.
func Stakes(lang *text.Language, hands []scene.Hand) string {
	return lang.List(format.Each(hands, func(hand scene.Hand) string { return Stake(lang, hand) }))
}

// WriteHand writes a hand's cards and what they amount to, or for a bet without cards the bet.
func WriteHand(lang *text.Language, hand scene.Hand) string {
	if hand.Hidden > 0 {
		return strings.TrimSpace(format.Cards(hand.Cards) + strings.Repeat(" ▒", hand.Hidden))
	}
	if len(hand.Cards) == 0 {
		return Stake(lang, hand)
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

func (d *Drawing) withSum(line string, hand scene.Hand) string {
	if hand.Sum == "" {
		return line
	}
	return d.Lang.Say("table.summed", text.Var("hand", line), text.Var("sum", hand.Sum))
}

// explains reports whether each stake of a result has a line, which says why it won or lost.
func (d *Drawing) explains() bool { return d.Stage == scene.Settled && d.Detail < NoReasons }

// explained writes a stake of a result. What it paid is left to the seat's own line, if that says the same.
func (d *Drawing) explained(seat scene.Seat, hand scene.Hand) string {
	line := WriteHand(d.Lang, hand)
	if d.Detail < NoSums {
		line = d.withSum(line, hand)
	}
	if len(seat.Hands)+len(seat.Sides) == 1 {
		return format.Dotted(line, hand.Why)
	}
	return format.Dotted(line, hand.Why, d.Lang.Figure(format.Net(hand.Net)))
}

// handInSeat adds what tells one of several hands or bets from the others.
func (d *Drawing) handInSeat(seat scene.Seat, hand scene.Hand) string {
	switch line := WriteHand(d.Lang, hand); {
	case d.explains():
		return d.explained(seat, hand)
	case d.Stage == scene.Settled && len(seat.Hands)+len(seat.Sides) > 1:
		return line + " (" + d.Lang.Figure(format.Net(hand.Net)) + ")"
	case hand.Active && len(seat.Hands) > 1:
		return line + " ◀"
	default:
		return line
	}
}

// linesUp reports whether each of a seat's hands and side bets has a line of its own.
func (d *Drawing) linesUp() bool { return d.Detail == Everything || d.explains() }

// sideBet writes how a side bet went. Only a line of its own has room for its stake.
func (d *Drawing) sideBet(side scene.Hand) string {
	bet := side.Spot
	if d.linesUp() {
		bet = Stake(d.Lang, side)
	}
	return d.Lang.Say("table.side", text.Var("bet", bet), text.Var("made", side.Worth), text.Var("net", format.Net(side.Net)))
}

// withHands puts a seat's hands and side bets under its line, or on it, as far as there is room for them.
func (d *Drawing) withHands(line string, seat scene.Seat) string {
	separator := " · "
	if d.linesUp() {
		separator = "\n" + format.Indent
	}
	for _, hand := range seat.Hands {
		// A hand that is all face down has nothing to show.
		if (d.Detail < Brief || hand.Active) && (len(hand.Cards) > 0 || hand.Hidden == 0) {
			line += separator + d.handInSeat(seat, hand)
		}
	}
	for _, side := range seat.Sides {
		if d.Detail < Brief || d.Detail == Brief && side.Net > 0 {
			line += separator + d.sideBet(side)
		}
	}
	return line
}

func (d *Drawing) waitingBets(seat scene.Seat) string {
	if d.Detail < Brief {
		return d.titled(seat) + " · " + Stakes(d.Lang, seat.Hands)
	}
	return d.Name(seat.Name) + " · " + d.Lang.Chips(seat.Staked())
}

// SeatInPlay writes a player's part of a round in play.
func (d *Drawing) SeatInPlay(seat scene.Seat) string {
	line := TurnMark(seat) + format.Bold(d.titled(seat))
	if d.Detail == Everything {
		line += " · " + format.Join(seat.Hands, " + ", func(hand scene.Hand) string { return d.Lang.Chips(hand.Stake) })
	}
	return d.withHands(format.Dotted(line, seat.Role), seat)
}

// NetLine says what a player won, and what they have left.
func (d *Drawing) NetLine(seat scene.Seat) string {
	if seat.Walletless {
		return format.Bold(d.Name(seat.Name)) + " " + d.Lang.Figure(format.Net(seat.Net))
	}
	return d.Lang.Say("table.seat-result",
		text.Var("name", d.titled(seat)), text.Var("net", format.Net(seat.Net)), text.Var("balance", seat.Chips))
}

// SeatResult writes a player's part of a settled round.
func (d *Drawing) SeatResult(seat scene.Seat) string {
	line := d.NetLine(seat)
	if d.Detail >= Brief {
		return d.withHands(line, seat)
	}
	line = format.Dotted(line, Outcome(d.Lang, seat.Net), seat.Role)
	if seat.Capped {
		line += " " + d.Lang.Say("table.capped")
	}
	return d.withHands(line, seat)
}
