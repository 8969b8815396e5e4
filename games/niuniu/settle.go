package niuniu

import (
	"math/bits"
	"slices"

	"croupier/games"
	"croupier/games/cards"
)

// LabelFourBomb labels a 四炸 in a view. Every other hand is labelled with its class's id.
const LabelFourBomb = "four-bomb"

// Label returns the hand's label in a view.
func (h Hand) Label() string {
	if h.FourBomb() {
		return LabelFourBomb
	}
	return h.Class.String()
}

func (r Rules) view(h Hand, stake, net games.Chips) games.Hand {
	return games.Hand{
		Wager:      games.Wager{Amount: stake},
		Cards:      h.Cards[:],
		Lead:       h.Lead,
		Label:      h.Label(),
		Multiplier: r.Multiplier(h.Class),
		Net:        net,
	}
}

func (t *Table) settle(outcome *games.Outcome, env games.Env) {
	live, view := t.Live, t.View("")
	hands := make([]Hand, len(live.Seats))
	for at, s := range live.Seats {
		hands[at] = t.Rules.Classify([HandSize]cards.Card(s.Cards))
	}
	nets := make([]games.Chips, len(hands))
	switch live.Mode {
	case House:
		house := t.Rules.Classify([HandSize]cards.Card(t.drawHand(env)))
		view.House = []games.Hand{t.Rules.view(house, 0, 0)}
		for at, hand := range hands {
			nets[at] = live.Seats[at].Stake * games.Chips(t.Rules.Duel(hand, house))
		}
	case Pot:
		best := slices.MaxFunc(hands, Compare)
		each := live.Seats[0].Stake * games.Chips(t.Rules.Multiplier(best.Class))
		for at := range nets {
			nets[at] = -each
		}
		nets[slices.Index(hands, best)] = each * games.Chips(len(nets)-1)
	case Grab:
		live.settleWithBanker(t.Rules, hands, nets)
		for at := range nets {
			view.Seats[at].Capped = at != live.Banker && nets[at] != live.due(t.Rules, hands, at)
		}
	}
	for at, s := range live.Seats {
		result := &view.Seats[at]
		result.Hands[0] = t.Rules.view(hands[at], s.Stake, nets[at])
		result.Net = nets[at]
		result.AgainstHouse = live.Mode == House
		if !s.isComputer() {
			result.FromComputers = live.fromComputers(at, nets)
			outcome.Settle(s.Player, s.Held, nets[at])
		}
	}
	view.Phase = games.Settled
	outcome.Settled = &view
	t.Cards.EndRound(true)
	t.Live = nil
	t.Round++
}

// due is what a seat wins from the banker when neither is short.
func (r *round) due(rules Rules, hands []Hand, at int) games.Chips {
	return r.Seats[at].Stake * games.Chips(r.Seats[r.Banker].Level*r.Seats[at].Level*rules.Duel(hands[at], hands[r.Banker]))
}

// settleWithBanker has the banker collect first and, if still short, pay pro rata. A player who could not
// cover the bid plays for what they hold, winning as well as losing, so an emptied wallet is no free roll.
// Against computers so does a banker, since the house would be paying for that free roll round after round.
func (r *round) settleWithBanker(rules Rules, hands []Hand, nets []games.Chips) {
	var collected, owed games.Chips
	for at, s := range r.Seats {
		if at == r.Banker {
			continue
		}
		nets[at] = r.due(rules, hands, at)
		if !s.isComputer() {
			nets[at] = min(max(nets[at], -s.Held), s.Held)
		}
		collected -= min(nets[at], 0)
		owed += max(nets[at], 0)
	}
	switch banker := r.Seats[r.Banker]; {
	case banker.isComputer():
		// The house is never short.
	case owed-collected > banker.Held:
		prorate(nets, +1, owed, collected+banker.Held)
	case collected-owed > banker.Held && slices.ContainsFunc(r.Seats, seat.isComputer):
		prorate(nets, -1, collected, owed+banker.Held)
	}
	for at, net := range nets {
		if at != r.Banker {
			nets[r.Banker] -= net
		}
	}
}

// prorate shrinks the nets of one sign, whose sizes add up to a total, so that they add up to a smaller one.
func prorate(nets []games.Chips, sign, total, smaller games.Chips) {
	for at, net := range nets {
		if size := sign * net; size > 0 {
			// Each share is of what remains, so the last takes the rounding and nothing is left over.
			high, low := bits.Mul64(uint64(size), uint64(smaller))
			share, _ := bits.Div64(high, low, uint64(total))
			nets[at] = sign * games.Chips(share)
			smaller -= games.Chips(share)
			total -= size
		}
	}
}
