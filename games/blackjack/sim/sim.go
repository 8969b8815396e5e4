// Package sim simulates one seat at a blackjack table, under any rules and several strategies.
package sim

import (
	"cmp"
	"context"
	"math"

	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
	"croupier/games/internal/simtable"
	"croupier/games/odds"
	"croupier/games/simulate"
)

// Strategy is a way to play and to bet.
type Strategy string

// The strategies. The first three bet flat; the others count cards.
const (
	// Random picks evenly among the legal moves, and never insures.
	Random Strategy = "random"
	// Dealer draws as the dealer must.
	Dealer Strategy = "dealer"
	Basic  Strategy = "basic"
	// HiLo and Omega2 play basic strategy and bet by the ramp. A Config may give them another system.
	HiLo   Strategy = "hilo"
	Omega2 Strategy = "omega2"
	// HiLoIndices adds the index plays and insurance to HiLo.
	HiLoIndices Strategy = "hilo-indices"
	// Kelly plays basic strategy and bets the Kelly stake of the starting bankroll for the edge at the count.
	Kelly Strategy = "kelly"
)

// Strategies returns them all.
func Strategies() []Strategy {
	return []Strategy{Random, Dealer, Basic, HiLo, HiLoIndices, Omega2, Kelly}
}

// Counts reports whether the strategy bets by a count.
func (s Strategy) Counts() bool { return s != Random && s != Dealer && s != Basic }

// MaxUnits is the largest bet, in base bets.
const MaxUnits = 1000

// MaxOthers is the most other players at the table.
const MaxOthers = simtable.MaxSeats - 1

// edgePerStep is about what each step of the count adds to the player's edge.
const edgePerStep = 0.005

// TrueCount returns the rounded-down step of the count in a bucket, which for Hi-Lo is the true count and for
// Omega II half of it. The two end buckets hold all beyond them. A bucket's Net and Squares are for a bet of one base,
// whatever was bet.
func TrueCount(bucket int) int { return bucket - simtable.ZeroBucket }

// Config is what to simulate. The rules must be valid.
type Config struct {
	Rules    blackjack.Rules
	Strategy Strategy
	// System, if set, replaces the strategy's own.
	System *count.System
	// Indices adds the system's index plays and insurance to any strategy that counts.
	Indices bool
	// Ramp is nil for the default. Its bets are at most MaxUnits.
	Ramp count.Ramp
	// Bankroll is in base bets. Only Kelly uses it; play does not stop at ruin.
	Bankroll float64
	// KellyShare, if set, is how much of its stake Kelly bets.
	KellyShare float64
	// SitOut, if set, has the player watch without betting while the rounded-down step of the count is at most this.
	SitOut *int
	// Others sit ahead of the player, and play basic strategy.
	Others int
	// Cut, if set, has the shoe shuffled when fewer cards than this remain, whatever the rules' penetration.
	// It is at most the size of the shoe.
	Cut int
}

// Run simulates the plan's rounds, watched ones included.
func Run(ctx context.Context, config Config, plan simulate.Plan) *simulate.Result {
	return simulate.Run(ctx, plan, simtable.Compile(config.setup()).NewPlayer)
}

// CountingSystem returns the system that the player counts by.
func (c Config) CountingSystem() count.System {
	switch {
	case c.System != nil:
		return *c.System
	case c.Strategy == Omega2:
		return count.OmegaII()
	default:
		return count.HiLo()
	}
}

func (c Config) setup() simtable.Setup {
	basic := &exact.BasicStrategy(c.Rules).Chart
	setup := simtable.Setup{Rules: c.Rules, Cut: c.Rules.Cut(), Others: c.Others, OthersChart: basic, System: c.CountingSystem()}
	if c.Cut > 0 {
		setup.Cut = c.Rules.Decks*cards.DeckSize - c.Cut
	}
	switch {
	case c.Strategy == Random:
		// A player with no playbook moves at random.
	case c.Strategy == Dealer:
		setup.Playbook = simtable.Playbook{{Chart: strategy.MimicDealer(c.Rules)}}
	case c.Strategy == HiLoIndices, c.Indices && c.Strategy.Counts():
		// A running count's indices depend on how deep the shoe is dealt.
		rules := c.Rules
		if c.Cut > 0 {
			rules.Penetration = min(max(100*setup.Cut/(rules.Decks*cards.DeckSize), blackjack.MinPenetration), blackjack.MaxPenetration)
		}
		setup.Playbook = simtable.PlaybookOf(exact.Indices(rules, setup.System))
	default:
		setup.Playbook = simtable.Playbook{{Chart: basic}}
	}
	if c.Strategy.Counts() || c.SitOut != nil {
		setup.Bets = new([simulate.Buckets]int64)
		for bucket := range setup.Bets {
			setup.Bets[bucket] = int64(c.Bet(TrueCount(bucket)))
		}
	}
	return setup
}

// Bet returns how many base bets the player stakes at a rounded-down step of the count.
func (c Config) Bet(step int) int {
	switch {
	case c.SitOut != nil && step <= *c.SitOut:
		return 0
	case c.Strategy == Kelly:
		edge := exact.BasicStrategy(c.Rules).EV + edgePerStep*(float64(step)+0.5)
		stake := cmp.Or(c.KellyShare, 1) * odds.Kelly(c.Bankroll, edge, count.Variance)
		return int(math.Min(math.Max(1, stake), MaxUnits))
	case !c.Strategy.Counts():
		return 1
	case len(c.Ramp) == 0:
		return count.DefaultRamp().Units(float64(step))
	default:
		return c.Ramp.Units(float64(step))
	}
}
