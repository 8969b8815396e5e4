package niuniu

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/cards"
	"croupier/games/niuniu"
)

// referee explains a settled round.
type referee struct {
	lang  *text.Language
	rules niuniu.Rules
}

// read classifies a hand that is on show, and adds its sums.
func (r referee) read(shown *scene.Hand) niuniu.Hand {
	hand := r.rules.Classify([niuniu.HandSize]cards.Card(shown.Cards))
	shown.Sum = arithmetic(r.lang, hand)
	return hand
}

// explainResult says how each hand is made, what it beat or lost to, and whose multiple counted.
func explainResult(table *scene.Table, m game.Moment, inForce niuniu.Rules) {
	r := referee{lang: m.Lang, rules: inForce}
	hands := make([]niuniu.Hand, len(table.Seats))
	for at := range table.Seats {
		hands[at] = r.read(&table.Seats[at].Hands[0])
	}
	var why func(at int) string
	switch seats := m.View.Seats; niuniu.Mode(m.View.Mode) {
	case niuniu.Pot:
		why = func(at int) string { return r.inPot(seats[at].Hands[0].Amount, hands, at) }
	case niuniu.Grab:
		why = func(at int) string { return r.inGrab(seats, hands, at) }
	default:
		house := r.read(&table.House[0])
		why = func(at int) string {
			return r.against(seats[at].Hands[0].Amount, hands[at], house, "niuniu.why-dealer")
		}
	}
	for at := range table.Seats {
		table.Seats[at].Hands[0].Why = why(at)
	}
}

// explainCrowdResult gives a spot's hand the card that settled any tie, and the bets on it whose multiple counted.
func explainCrowdResult(table *scene.Table, m game.Moment) {
	r := referee{lang: m.Lang, rules: m.Table.(*niuniu.Table).Rules}
	house := r.read(&table.House[len(info.Spots)])
	reasons := map[games.Spot]string{}
	for at, spot := range info.Spots {
		hand := r.read(&table.House[at])
		if hand.Class == house.Class {
			table.House[at].Why = r.duel(hand, house)
		}
		reasons[spot] = r.whose(hand, house, "niuniu.why-house")
	}
	for at, seat := range m.View.Seats {
		for nth, bet := range seat.Hands {
			table.Seats[at].Hands[nth].Why = reasons[bet.Spot]
		}
	}
}

// duel says why a hand beat another, or lost to it.
func (r referee) duel(own, other niuniu.Hand) string {
	won := niuniu.Compare(own, other) > 0
	byCards := func(wins, loses text.Key, write func(cards.Card) string) string {
		return r.lang.Say(text.Either(won, wins, loses), text.Var("own", write(own.Top)), text.Var("other", write(other.Top)))
	}
	switch {
	case own.Class != other.Class:
		return r.lang.Say(text.Either(won, "niuniu.why-beats", "niuniu.why-loses"), text.Var("hand", game.HandKey(other.Label())))
	case own.Class == niuniu.Bomb, own.Class == niuniu.FullHouse:
		return byCards("niuniu.why-set-won", "niuniu.why-set-lost", func(card cards.Card) string { return format.Rank(card.Rank()) })
	case own.Top.Rank() != other.Top.Rank():
		return byCards("niuniu.why-rank-won", "niuniu.why-rank-lost", format.Card)
	default:
		return byCards("niuniu.why-suit-won", "niuniu.why-suit-lost", format.Card)
	}
}

// times returns the multiple of whichever hand wins.
func (r referee) times(own, other niuniu.Hand) int {
	return r.rules.Multiplier(max(own.Class, other.Class))
}

// whose says whose multiple counted. The message for the other hand's names its owner.
func (r referee) whose(own, other niuniu.Hand, others text.Key) string {
	return r.lang.Say(text.Either(niuniu.Compare(own, other) > 0, "niuniu.why-own", others), text.Var("times", r.times(own, other)))
}

// against explains a stake that is played against one other hand.
func (r referee) against(stake games.Chips, own, other niuniu.Hand, others text.Key) string {
	var product string
	if times := r.times(own, other); times > 1 {
		product = r.lang.Say("niuniu.why-product", text.Var("bet", stake), text.Var("times", times), text.Var("chips", stake*games.Chips(times)))
	}
	return format.Dotted(r.duel(own, other), r.whose(own, other, others), product)
}

// inPot sets each hand against the best of the others.
func (r referee) inPot(stake games.Chips, hands []niuniu.Hand, at int) string {
	own, rival := hands[at], slices.MaxFunc(slices.Concat(hands[:at], hands[at+1:]), niuniu.Compare)
	if niuniu.Compare(own, rival) < 0 {
		return r.against(stake, own, rival, "niuniu.why-winner")
	}
	each := r.lang.Say("niuniu.why-pot", text.Var("chips", stake*games.Chips(r.times(own, rival))))
	return format.Dotted(r.duel(own, rival), r.whose(own, rival, "niuniu.why-winner"), each)
}

// inGrab sets each hand against the banker's.
func (r referee) inGrab(seats []games.Seat, hands []niuniu.Hand, at int) string {
	bank := slices.IndexFunc(seats, func(seat games.Seat) bool { return seat.Banker })
	if at == bank {
		return r.banked(seats)
	}
	own, bankers := hands[at], hands[bank]
	stake, times, bid, raise := seats[at].Hands[0].Amount, r.times(own, bankers), seats[bank].Level, seats[at].Level
	product := r.lang.Say("niuniu.why-grab", text.Var("bet", stake), text.Var("times", times), text.Var("grab", bid), text.Var("raise", raise))
	var cut string
	if seats[at].Capped {
		cut = r.lang.Say("niuniu.why-cut", text.Var("chips", stake*games.Chips(times*bid*raise)))
	}
	return format.Dotted(r.duel(own, bankers), r.whose(own, bankers, "niuniu.why-banker"), product, cut)
}

// banked says what the banker collected, and what they paid.
func (r referee) banked(seats []games.Seat) string {
	total := func(key text.Key, sign games.Chips) string {
		var chips games.Chips
		count := 0
		for _, seat := range seats {
			if !seat.Banker && sign*seat.Net > 0 {
				chips += sign * seat.Net
				count++
			}
		}
		if count == 0 {
			return ""
		}
		return r.lang.Say(key, text.Var("chips", chips), text.Count(count))
	}
	return format.Dotted(total("niuniu.why-collects", -1), total("niuniu.why-pays", +1))
}
