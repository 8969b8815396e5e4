package simulate

import (
	"math/rand/v2"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
	"croupier/games/internal/shuffle"
	"croupier/games/niuniu"
)

// uncounted is the part of a Player that deals whole cards and keeps no count.
type uncounted struct {
	decks int
	deck  shuffle.Deck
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
	return &baccaratPlayer{uncounted: uncounted{decks: decks}, rules: rules, spot: spot}
}

func (p *baccaratPlayer) Play(rounds int64, tally *Tally) {
	var player, banker [3]cards.Card
	for range rounds {
		if p.deck.Left < baccarat.Reserve {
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

// NiuniuTable returns the first of 1 to niuniu.MaxSeats players who share a deck, and each stake one base against
// the house. Buckets counts all their hands by class, and from FirstSeat has each seat's wins and net. Marked counts
// the rounds in which the house beat them all.
func NiuniuTable(rules niuniu.Rules, seats int) Player {
	return &niuniuPlayer{uncounted: uncounted{decks: 1}, rules: rules, seats: seats}
}

func (p *niuniuPlayer) drawHand() niuniu.Hand {
	return p.rules.Classify([niuniu.HandSize]cards.Card(p.deck.Take(niuniu.HandSize)))
}

func (p *niuniuPlayer) Play(rounds int64, tally *Tally) {
	for range rounds {
		p.deck.Gather()
		house := p.drawHand()
		swept := true
		for seat := range p.seats {
			own := p.drawHand()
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
