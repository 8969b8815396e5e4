package simulate

import (
	"math"
	"math/rand/v2"
	"sync"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
	"croupier/games/internal/shuffle"
)

// baccaratLookup serves all rules, since they change only what a coup pays.
var baccaratLookup = sync.OnceValue(baccarat.NewLookup)

type baccaratPlayer struct {
	decks int
	// nets is indexed by coup.
	nets [math.MaxUint8 + 1]int64
	deck shuffle.Deck[cards.Card]
	// shoe is the undealt cards that a coup can still reach.
	shoe []cards.Card
}

// Baccarat returns a player who bets one base on a spot every coup.
func Baccarat(decks int, spot games.Spot) Player { return BaccaratUnder(baccarat.Rules{}, decks, spot) }

// BaccaratUnder is Baccarat at a table with other rules.
func BaccaratUnder(rules baccarat.Rules, decks int, spot games.Spot) Player {
	p := &baccaratPlayer{decks: decks}
	for coup := range p.nets {
		p.nets[coup] = int64(rules.Net(baccarat.Coup(coup), games.Wager{Spot: spot, Amount: Unit}))
	}
	return p
}

func (p *baccaratPlayer) Start(random rand.PCG) {
	p.deck.Reset(p.decks, random, shuffle.Whole)
	p.shoe = nil
}

func (*baccaratPlayer) Count() int { return 0 }

// newShoe shuffles, and returns the cards that a coup can reach before the cut.
func (p *baccaratPlayer) newShoe() []cards.Card {
	p.deck.Gather()
	return p.deck.Take(p.deck.Size - baccarat.Reserve + baccarat.MostCards)
}

func (p *baccaratPlayer) Play(rounds int64, tally *Tally) {
	lookup, shoe := baccaratLookup(), p.shoe
	for range rounds {
		if len(shoe) < baccarat.MostCards {
			shoe = p.newShoe()
		}
		coup, taken := lookup.Play((*[baccarat.MostCards]cards.Card)(shoe))
		shoe = shoe[taken:]
		tally.Add(Unit, p.nets[coup])
	}
	p.shoe = shoe
}
