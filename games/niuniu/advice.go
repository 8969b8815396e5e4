package niuniu

import (
	"cmp"
	"math"
	"slices"

	"croupier/games"
	"croupier/games/cards"
)

// Decision is a bid or a raise that a player faces. It is a copy, and has no cards but the four that they see.
type Decision struct {
	Four  [SeenCards]cards.Card
	Stake games.Chips

	table   Table
	at      int
	options []games.Option
}

// Decision returns what a player has to decide, if anything. It leaves out what costs more than their funds.
func (t *Table) Decision(player games.Player, funds games.Chips) (*Decision, bool) {
	at := t.seatOf(player)
	if at < 0 {
		return nil, false
	}
	options := slices.DeleteFunc(t.options(at), func(o games.Option) bool { return o.OutOfReach || o.Cost > funds })
	if len(options) == 0 {
		return nil, false
	}
	own, public := t.Live.Seats[at], *t.Live
	public.Seats = slices.Clone(public.Seats)
	for other := range public.Seats {
		public.Seats[other].Cards = nil
	}
	return &Decision{
		Four:    [SeenCards]cards.Card(own.Cards),
		Stake:   own.Stake,
		table:   Table{Rules: t.Rules, Live: &public},
		at:      at,
		options: options,
	}, true
}

// Choice is a bid or a raise, and what it wins on average.
type Choice struct {
	games.Option
	EV games.Chips
	// Rough says that a banker could run short against several players. The EV limits each duel, but not their sum.
	Rough bool
}

// Advice values the choices of a Decision.
type Advice struct {
	Outlook Outlook
	// Choices has the best first, and of equals the lowest.
	Choices []Choice
}

// Advise takes every other hand to be any five unseen cards, whatever its player has bid. The bids that have been made
// stand, and whoever has yet to choose takes the lowest level.
func (d *Decision) Advise() Advice {
	a := adviser{Decision: d, outlook: d.table.Rules.Outlook(d.Four)}
	advice := Advice{Outlook: a.outlook}
	for _, option := range d.options {
		var worth valuation
		if live := d.table.Live; option.Move == Raise {
			worth = a.duel(live.Seats[live.Banker], a.own(), option.Level)
		} else {
			worth = a.bid(option.Level)
		}
		advice.Choices = append(advice.Choices, Choice{Option: option, EV: games.Chips(math.Round(worth.ev)), Rough: worth.rough})
	}
	slices.SortStableFunc(advice.Choices, func(a, b Choice) int { return cmp.Compare(b.EV, a.EV) })
	return advice
}

type adviser struct {
	*Decision
	outlook Outlook
}

// valuation is a Choice's EV before it is rounded, and whether it is Rough.
type valuation struct {
	ev    float64
	rough bool
}

func (v *valuation) add(part valuation, weight float64) {
	v.ev += weight * part.ev
	v.rough = v.rough || part.rough
}

func (a *adviser) own() seat { return a.table.Live.Seats[a.at] }

// bid averages over those who might then be the banker.
func (a *adviser) bid(level int) (worth valuation) {
	bidding := round{Seats: slices.Clone(a.table.Live.Seats)}
	for at, s := range bidding.Seats {
		bidding.Seats[at].Level = max(s.Level, 0)
	}
	bidding.Seats[a.at].Level = level
	highest, bid := bidding.topBidders()
	for _, at := range highest {
		banker := bidding.Seats[at]
		banker.Level, banker.Held = bid, min(a.table.worstBank(&banker, bid), banker.Reach)
		value := a.bestRaise
		if at == a.at {
			value = a.bank
		}
		worth.add(value(banker), 1/float64(len(highest)))
	}
	return worth
}

// bank values the adviser's own bank, against which everyone plays at x1.
func (a *adviser) bank(banker seat) (worth valuation) {
	for at, player := range a.table.Live.Seats {
		if at != a.at {
			worth.add(a.duel(banker, player, 1), 1)
		}
	}
	return worth
}

// bestRaise values the best raise that will be within reach against another's bank.
func (a *adviser) bestRaise(banker seat) valuation {
	own := a.own()
	var raises []valuation
	for _, option := range a.table.levelOptions(&own, Raise, 1, MaxRaise, banker.Level) {
		if !option.OutOfReach {
			raises = append(raises, a.duel(banker, own, option.Level))
		}
	}
	return slices.MaxFunc(raises, func(a, b valuation) int { return cmp.Compare(a.ev, b.ev) })
}

// duel values the adviser's side of a game between two seats. It is settled as a real one is, so a short seat counts.
func (a *adviser) duel(banker, player seat, raise int) valuation {
	player.Level = raise
	player.Held = min(a.table.worstLoss(&player, banker.Level*raise), player.Reach)
	pair, own := round{Seats: []seat{banker, player}}, 1
	if banker.Player == a.own().Player {
		own = 0
	}
	ev := a.outlook.mean(func(ownHand, otherHand Hand) float64 {
		hands, nets := make([]Hand, 2), make([]games.Chips, 2)
		hands[own], hands[1-own] = ownHand, otherHand
		pair.settleWithBanker(a.table.Rules, hands, nets)
		return float64(nets[own])
	})
	isShort := !banker.isComputer() && banker.Held < a.table.worstBank(&banker, banker.Level)
	return valuation{ev: ev, rough: isShort && len(a.table.Live.Seats) > 2}
}
