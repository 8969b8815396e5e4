package simulate

import (
	"math"
	"math/rand/v2"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
	"croupier/games/niuniu"
	"croupier/games/odds"
)

// uncounted is the part of a Player that deals whole cards and keeps no count.
type uncounted struct {
	decks int
	deck  Deck
}

func (u *uncounted) Start(random rand.PCG) {
	u.deck.Reset(u.decks, random, func(card cards.Card) cards.Card { return card })
}

func (*uncounted) Count() int { return 0 }

type baccaratPlayer struct {
	uncounted
	rules baccarat.Rules
	spot  games.Spot
}

// Baccarat returns a player who bets one base on a spot every coup.
func Baccarat(decks int, spot games.Spot) Player { return BaccaratUnder(baccarat.Rules{}, decks, spot) }

// BaccaratUnder is Baccarat at a table with other rules.
func BaccaratUnder(rules baccarat.Rules, decks int, spot games.Spot) Player {
	return &baccaratPlayer{uncounted{decks: decks}, rules, spot}
}

func (p *baccaratPlayer) Play(rounds int64, tally *Tally) {
	var player, banker [3]cards.Card
	for range rounds {
		if p.deck.Size-p.deck.Dealt < baccarat.Reserve {
			p.deck.Gather()
		}
		_, _, coup := baccarat.Play(p.deck.Draw, player[:0], banker[:0])
		tally.Add(Unit, int64(p.rules.Net(coup, games.Wager{Spot: p.spot, Amount: Unit})))
	}
}

// FirstSeat is the bucket of the first seat of a NiuniuTable. The other seats follow it.
const FirstSeat = Buckets - niuniu.MaxSeats

type niuniuPlayer struct {
	uncounted
	rules niuniu.Rules
	seats int
}

// Niuniu returns a player who stakes one base against the house. Buckets counts their hands by class.
func Niuniu(rules niuniu.Rules) Player { return NiuniuTable(rules, 1) }

// NiuniuTable returns the first of 1 to niuniu.MaxSeats players who share a deck, and each stake one base against
// the house. Buckets counts all their hands by class, and from FirstSeat has each seat's wins and net. Marked counts
// the rounds in which the house beat them all.
func NiuniuTable(rules niuniu.Rules, seats int) Player {
	return &niuniuPlayer{uncounted{decks: 1}, rules, seats}
}

func (p *niuniuPlayer) hand(seat int) niuniu.Hand {
	return p.rules.Classify([niuniu.HandSize]cards.Card(p.deck.Cards[seat*niuniu.HandSize:]))
}

func (p *niuniuPlayer) Play(rounds int64, tally *Tally) {
	for range rounds {
		p.deck.Gather()
		p.deck.ShuffleTo((p.seats + 1) * niuniu.HandSize)
		house, swept := p.hand(p.seats), true
		for seat := range p.seats {
			own := p.hand(seat)
			net := Unit * int64(p.rules.Duel(own, house))
			tally.Buckets[own.Class].Rounds++
			tally.Buckets[FirstSeat+seat].Net += net
			if net > 0 {
				tally.Buckets[FirstSeat+seat].Rounds++
				swept = false
			}
			if seat == 0 {
				tally.Add(Unit, net)
			}
		}
		if swept {
			tally.Marked++
		}
	}
}

// Martingale is a Player whose every round is a whole run of a martingale, which must be valid.
// Marked counts the runs that went bust, and Buckets sorts the runs by Ending.
type Martingale struct {
	odds.Martingale
	random rand.PCG
}

// Start begins a block.
func (m *Martingale) Start(random rand.PCG) { m.random = random }

// Count returns 0.
func (*Martingale) Count() int { return 0 }

// layout returns the width of a bucket, in bases, and the first bucket of the runs that end ahead.
func (m *Martingale) layout() (width, firstAhead int64) {
	deepest := min(m.Bankroll/m.Base, 1<<min(m.Rounds, 40))
	width = (deepest+int64(m.Rounds))/(Buckets-2) + 1
	return width, deepest/width + 1
}

// Ending returns the middle of the results that a bucket holds, in bases. It is positive for runs that end ahead.
func (m *Martingale) Ending(bucket int) float64 {
	width, firstAhead := m.layout()
	return (float64(int64(bucket)-firstAhead) + 0.5) * float64(width)
}

// Play plays some runs.
func (m *Martingale) Play(runs int64, tally *Tally) {
	units, limit := m.Bankroll/m.Base, int64(math.MaxInt64)
	if m.Limit > 0 {
		limit = m.Limit / m.Base
	}
	width, firstAhead := m.layout()
	for range runs {
		var net, staked int64
		stake, bust := int64(1), false
		for round := 0; round < m.Rounds && !bust; round++ {
			staked += stake
			switch roll := float64(m.random.Uint64()>>11) / (1 << 53); {
			case roll < m.Win:
				net, stake = net+stake, 1
			case roll >= m.Win+m.Tie:
				net, stake = net-stake, 2*stake
			case m.ResetOnTie:
				stake = 1
			}
			bust = stake > min(units+net, limit)
		}
		tally.Add(Unit*staked, Unit*net)
		tally.Buckets[max(0, (net-1+firstAhead*width)/width)].Rounds++
		if bust {
			tally.Marked++
		}
	}
}
