package command

import (
	"cmp"
	"context"
	"errors"
	"math"

	"croupier/bot/internal/parse"
	"croupier/bot/internal/picture"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games/baccarat"
	"croupier/games/blackjack/count"
	"croupier/games/odds"
)

// takeChoice takes an option that must be one of some words, the first by default.
func (c *Call) takeChoice(name string, choices ...string) (string, error) {
	chosen := choices[0]
	err := settings.Fields{settings.Choice(name, &chosen, choices...)}.Take(&c.args)
	return chosen, err
}

// staking is a martingale whose chances have yet to be worked out.
type staking struct {
	odds.Martingale
	// decks is the size of the baccarat shoe whose Player is backed, or 0 for a coin.
	decks int
}

func (s staking) withChances() odds.Martingale {
	if s.Win = 0.5; s.decks > 0 {
		counted := newShoeOdds(s.decks)
		s.Win, s.Tie = counted.Probability(baccarat.Player), counted.Probability(baccarat.Tie)
	}
	return s.Martingale
}

func (c *Call) takeMartingale() (staking, error) {
	rounds, roundsErr := c.number("rounds", 100, 1, odds.MaxRounds)
	bankroll, bankrollErr := c.number("bankroll", 1000, 1, settings.MostChips)
	base, baseErr := c.number("base", 1, 1, max(bankroll, 1))
	limit, limitErr := c.number("limit", 0, base, settings.MostChips)
	on, onErr := c.takeChoice("on", "player", "coin")
	tie, tieErr := c.takeChoice("tie", "repeat", "reset")
	rules, rulesErr := c.rules(settings.Baccarat)
	s := staking{Martingale: odds.Martingale{Rounds: int(rounds), Bankroll: bankroll, Base: base, Limit: limit, ResetOnTie: tie == "reset"}}
	if on == "player" {
		s.decks = rules.BaccaratDecks
	}
	return s, cmp.Or(roundsErr, bankrollErr, baseErr, limitErr, onErr, tieErr, rulesErr)
}

func describeMartingale(r *report, m odds.Martingale) {
	r.Say("martingale.heading", m.Rounds, m.Bankroll, m.Base, view.Percent(m.Win))
	if m.Limit > 0 {
		r.Say("martingale.limit", m.Limit)
	}
	if m.ResetOnTie && m.Tie > 0 {
		r.Say("martingale.reset")
	}
}

type martingaleFigures struct {
	Bust     float64 `json:"bust"`
	Ahead    float64 `json:"ahead"`
	EV       float64 `json:"ev"`
	Survives int     `json:"survives"`
}

func oddsMartingale(c *Call) error {
	martingale, err := c.takeMartingale()
	if err != nil {
		return err
	}
	return c.later(func(_ context.Context, r *report) error {
		m := martingale.withChances()
		fate, err := m.Solve()
		if errors.Is(err, odds.ErrTooManyStates) {
			return text.Refuse("martingale.too-big")
		}
		if err != nil {
			return err
		}
		describeMartingale(r, m)
		r.Say("martingale.answer", view.Percent(fate.Bust), view.Percent(fate.Ahead), view.Signed(fate.EV, 2))
		r.Say("martingale.survives", m.Survives(), m.Base<<(m.Survives()+1))
		r.Say("martingale.meaning")
		if r.wantsPicture {
			line := []picture.Point{{}}
			for round, bust := range fate.BustBy {
				line = append(line, picture.Point{X: float64(round + 1), Y: bust})
			}
			r.Say("martingale.chart")
			r.draw(picture.Plot{Lines: [][]picture.Point{line}, Percent: true}.PNG)
		}
		return figures(r, martingaleFigures{fate.Bust, fate.Ahead, fate.EV, m.Survives()})
	})
}

type kellyFigures struct {
	Stake    float64 `json:"stake"`
	Fraction float64 `json:"fraction"`
}

func (c *Call) takeRatio(name string, fallback, least, most float64) (float64, error) {
	word, given := c.args.Option(name)
	value := fallback
	if ratio, ok := parse.Ratio(word); ok {
		value, _ = ratio.Float64()
	} else if given {
		value = math.NaN()
	}
	if !(value >= least && value <= most) {
		return 0, text.Refuse("number.between", name, least, most)
	}
	return value, nil
}

func oddsKelly(c *Call) error {
	edge, edgeErr := c.takeRatio("edge", math.NaN(), -1, 1)
	variance, varianceErr := c.takeRatio("variance", count.Variance, 0.01, 1000)
	bankroll, bankrollErr := c.number("bankroll", 10_000, 1, settings.MostChips)
	if err := cmp.Or(edgeErr, varianceErr, bankrollErr); err != nil {
		return err
	}
	return c.later(func(_ context.Context, r *report) error {
		stake := odds.Kelly(float64(bankroll), edge, variance)
		if edge > 0 {
			r.Say("kelly.answer", view.Round(stake), view.Percent(stake/float64(bankroll)), bankroll, view.Edge(edge, 2), variance)
		} else {
			r.Say("kelly.no-edge")
		}
		return figures(r, kellyFigures{stake, stake / float64(bankroll)})
	})
}
