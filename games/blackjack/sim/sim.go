// Package sim simulates one seat at a blackjack table, under any rules and several strategies.
package sim

import (
	"context"
	"math"

	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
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
	// HiLo and Omega2 play basic strategy and bet by the ramp.
	HiLo   Strategy = "hilo"
	Omega2 Strategy = "omega2"
	// HiLoIndices adds the index plays and insurance to HiLo.
	HiLoIndices Strategy = "hilo-indices"
	// Kelly plays basic strategy and bets the Kelly stake of the starting bankroll for the Hi-Lo edge.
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

// edgePerCount is about what each point of Hi-Lo true count adds to the player's edge.
const edgePerCount = 0.005

// zeroBucket is the Tally bucket of true counts from 0 up to 1.
const zeroBucket = simulate.Buckets / 2

// TrueCount returns the rounded-down true count of a bucket, halved for Omega II. The two end buckets hold
// all beyond them. A bucket's Net is for a bet of one base, whatever was bet.
func TrueCount(bucket int) int { return bucket - zeroBucket }

// Config is what to simulate. The rules must be valid.
type Config struct {
	Rules    blackjack.Rules
	Strategy Strategy
	// Ramp is nil for the default. Its bets are at most MaxUnits.
	Ramp count.Ramp
	// Bankroll is in base bets. Only Kelly uses it; play does not stop at ruin.
	Bankroll float64
	// SitOut, if set, has the player watch without betting while the rounded-down true count is at most this.
	SitOut *int
}

// Run simulates the plan's rounds, watched ones included.
func Run(ctx context.Context, config Config, plan simulate.Plan) *simulate.Result {
	method := newMethod(config)
	return simulate.Run(ctx, plan, func() simulate.Player { return &player{method: method} })
}

// method is a Config compiled into tables, which all threads share.
type method struct {
	Config
	system count.System
	// counting is set when the bet depends on the count.
	counting bool
	bets     [simulate.Buckets]int64
	charts   [simulate.Buckets]*strategy.Chart
	// machine is nil when the play is not one fixed chart.
	machine *machine
}

func newMethod(config Config) *method {
	m := &method{Config: config, system: count.HiLo(), counting: config.Strategy.Counts() || config.SitOut != nil}
	if m.Strategy == Omega2 {
		m.system = count.OmegaII()
	}
	if len(m.Ramp) == 0 {
		m.Ramp = count.DefaultRamp()
	}
	basic := exact.BasicStrategy(m.Rules)
	chart := &basic.Chart
	if m.Strategy == Dealer {
		chart = strategy.MimicDealer(m.Rules)
	}
	for bucket := range m.bets {
		m.bets[bucket], m.charts[bucket] = m.bet(TrueCount(bucket), basic.EV), chart
		if m.Strategy == HiLoIndices {
			m.charts[bucket] = count.Deviate(chart, m.Rules, TrueCount(bucket))
		}
	}
	if m.Strategy != Random && m.Strategy != HiLoIndices {
		m.machine = newMachine(m.Rules, chart)
	}
	return m
}

func (m *method) bet(trueCount int, edgeOffTheTop float64) int64 {
	switch {
	case m.SitOut != nil && trueCount <= *m.SitOut:
		return 0
	case m.Strategy == Kelly:
		stake := odds.Kelly(m.Bankroll, edgeOffTheTop+edgePerCount*(float64(trueCount)+0.5), count.Variance)
		return int64(math.Min(math.Max(1, stake), MaxUnits))
	case m.Strategy.Counts():
		return int64(m.Ramp.Units(float64(trueCount)))
	default:
		return 1
	}
}
