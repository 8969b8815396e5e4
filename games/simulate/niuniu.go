package simulate

import (
	"math/rand/v2"

	"croupier/games/cards"
	"croupier/games/internal/shuffle"
	"croupier/games/niuniu"
)

// FirstSeat is the bucket of the first seat of a NiuniuTable. The other seats follow it.
const FirstSeat = Buckets - niuniu.MaxSeats

type niuniuPlayer struct {
	lookup *niuniu.Lookup
	seats  int
	deck   shuffle.Deck[cards.Card]
}

// NiuniuTable returns the first of 1 to niuniu.MaxSeats players who share a deck, and each stake one base against
// the house. Buckets counts all their hands by class, and from FirstSeat has each seat's wins and net. Marked counts
// the rounds in which the house beat them all.
func NiuniuTable(rules niuniu.Rules, seats int) Player {
	return &niuniuPlayer{lookup: niuniu.NewLookup(rules), seats: seats}
}

func (p *niuniuPlayer) Start(random rand.PCG) { p.deck.Reset(1, random, shuffle.Whole) }

func (*niuniuPlayer) Count() int { return 0 }

func (p *niuniuPlayer) Play(rounds int64, tally *Tally) {
	seats := tally.Buckets[FirstSeat:][:p.seats]
	for range rounds {
		p.deck.Gather()
		dealt := p.deck.Take((len(seats) + 1) * niuniu.HandSize)
		score := func(at int) niuniu.Score {
			return p.lookup.Classify((*[niuniu.HandSize]cards.Card)(dealt[at*niuniu.HandSize:]))
		}
		house, swept, before := score(len(seats)), int64(1), seats[0].Net
		for at := range seats {
			own := score(at)
			net := Unit * int64(p.lookup.Duel(own, house))
			// The shift gives 1 for a win, and spares a jump that would often be mispredicted.
			won := int64(uint64(-net) >> 63)
			tally.Buckets[own.Class()].Rounds++
			seats[at].Net += net
			seats[at].Rounds += won
			swept &^= won
		}
		tally.Add(Unit, seats[0].Net-before)
		tally.Marked += swept
	}
}
