package simulate

import (
	"context"
	"math"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
)

// ShoeSums add up one way of betting, a shoe at a time. Shoes are independent, though the rounds of one are not.
// The sums are whole numbers, so the order in which shoes are added changes nothing.
type ShoeSums struct {
	// Shoes counts those with a bet. Each of the Bets is one Unit, and one that a tie returns counts too.
	Shoes, Bets, Net int64
	// These sum each shoe's squares, and the product of its net and its bets.
	netSquares, betSquares uint64
	products               int64
}

// AddShoe counts a shoe in which some bets won a net amount.
func (s *ShoeSums) AddShoe(bets, net int64) {
	if bets > 0 {
		s.join(ShoeSums{Shoes: 1, Bets: bets, Net: net, netSquares: uint64(net * net), betSquares: uint64(bets * bets), products: net * bets})
	}
}

func (s *ShoeSums) join(other ShoeSums) {
	s.Shoes += other.Shoes
	s.Bets += other.Bets
	s.Net += other.Net
	s.netSquares += other.netSquares
	s.betSquares += other.betSquares
	s.products += other.products
}

// EV returns the result as a share of what was staked.
func (s ShoeSums) EV() float64 { return float64(s.Net) / Unit / float64(max(s.Bets, 1)) }

// StdErr returns the standard error of EV, as that of a ratio of two sums over shoes. It takes two shoes to have one.
func (s ShoeSums) StdErr() (stdErr float64, known bool) {
	if s.Shoes < 2 {
		return 0, false
	}
	mean, shoes := float64(s.Net)/float64(s.Bets), float64(s.Shoes)
	// The conversions forbid a fused multiply-add, so that every processor gives the same figure.
	residuals := float64(s.netSquares) - float64(2*mean*float64(s.products)) + float64(mean*mean*float64(s.betSquares))
	return math.Sqrt(max(0, residuals)*shoes/(shoes-1)) / Unit / float64(s.Bets), true
}

// RoadResult is what each way of betting won on the same shoes.
type RoadResult struct {
	// Banker and Player bet on every round, so they also count the rounds and the shoes.
	Banker, Player ShoeSums
	// Follow and Oppose are indexed as baccarat.Streaks.Follow is. They sit out while their road is empty.
	Follow, Oppose [roadCount]ShoeSums
}

// roadCount counts the big road and the derived ones.
const roadCount = 1 + baccarat.DerivedRoads

func (r *RoadResult) join(other *RoadResult) {
	r.Banker.join(other.Banker)
	r.Player.join(other.Player)
	for road := range roadCount {
		r.Follow[road].join(other.Follow[road])
		r.Oppose[road].join(other.Oppose[road])
	}
}

// Roads deals baccarat shoes as a table does, and bets on them flat, with each road and against it.
func Roads(ctx context.Context, plan Plan, rules baccarat.Rules, decks int) *RoadResult {
	var players []*roadPlayer
	Run(ctx, plan, func() Player {
		player := newRoadPlayer(rules, decks)
		players = append(players, player)
		return player
	})
	result := &RoadResult{}
	for _, player := range players {
		player.endShoe()
		result.join(&player.result)
	}
	return result
}

// bothSides is what some bets on one side won, and what as many on the other side would have.
type bothSides struct{ bets, with, against int64 }

func (b *bothSides) add(with, against int64) {
	b.bets++
	b.with += with
	b.against += against
}

func (b *bothSides) endShoe(with, against *ShoeSums) {
	with.AddShoe(b.bets, b.with)
	against.AddShoe(b.bets, b.against)
	*b = bothSides{}
}

// roadPlayer backs Banker as a baccaratPlayer does, and keeps its own result for all the other ways.
type roadPlayer struct {
	*baccaratPlayer
	// playerNets is indexed by coup.
	playerNets [math.MaxUint8 + 1]int64
	streaks    baccarat.Streaks
	// flat and roads are of the shoe in play.
	flat   bothSides
	roads  [roadCount]bothSides
	result RoadResult
}

func newRoadPlayer(rules baccarat.Rules, decks int) *roadPlayer {
	backing := func(side games.Spot) *baccaratPlayer { return BaccaratUnder(rules, decks, side).(*baccaratPlayer) }
	return &roadPlayer{baccaratPlayer: backing(baccarat.Banker), playerNets: backing(baccarat.Player).nets}
}

func (p *roadPlayer) Play(rounds int64, tally *Tally) {
	lookup := baccaratLookup()
	for range rounds {
		if len(p.shoe) < baccarat.MostCards {
			p.endShoe()
			p.shoe = p.newShoe()
		}
		coup, taken := lookup.Play((*[baccarat.MostCards]cards.Card)(p.shoe))
		p.shoe = p.shoe[taken:]
		p.settle(coup)
		p.streaks.Add(coup)
		tally.Add(Unit, p.nets[coup])
	}
}

// settle pays the bets that the roads called for before a coup.
func (p *roadPlayer) settle(coup baccarat.Coup) {
	onBanker, onPlayer := p.nets[coup], p.playerNets[coup]
	p.flat.add(onBanker, onPlayer)
	for road := range p.roads {
		side, marked := p.streaks.Follow(road)
		if !marked {
			continue
		}
		with, against := onBanker, onPlayer
		if side != baccarat.Banker {
			with, against = onPlayer, onBanker
		}
		p.roads[road].add(with, against)
	}
}

func (p *roadPlayer) endShoe() {
	p.flat.endShoe(&p.result.Banker, &p.result.Player)
	for road := range p.roads {
		p.roads[road].endShoe(&p.result.Follow[road], &p.result.Oppose[road])
	}
	p.streaks.Clear()
}
