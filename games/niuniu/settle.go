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
		outcome.Settle(s.Player, s.Held, nets[at])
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
func (r *round) settleWithBanker(rules Rules, hands []Hand, nets []games.Chips) {
	bank, owed := r.Seats[r.Banker].Held, games.Chips(0)
	for at, s := range r.Seats {
		if at != r.Banker {
			nets[at] = min(max(r.due(rules, hands, at), -s.Held), s.Held)
			bank -= min(nets[at], 0)
			owed += max(nets[at], 0)
		}
	}
	if owed > bank {
		for at, net := range nets {
			if net > 0 {
				// Each share is of what remains, so the last winner takes the rounding and the bank ends empty.
				high, low := bits.Mul64(uint64(net), uint64(bank))
				share, _ := bits.Div64(high, low, uint64(owed))
				nets[at] = games.Chips(share)
				bank -= nets[at]
				owed -= net
			}
		}
	}
	for at, net := range nets {
		if at != r.Banker {
			nets[r.Banker] -= net
		}
	}
}
