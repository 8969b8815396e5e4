package luck

import (
	"context"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/luck"
)

// session is /odds session.
type session struct {
	luck.Session
	result typedResult
	game   game.ID
	spot   games.Spot
	// assumed says that the rounds or the bet were left out.
	assumed bool

	offered game.List
	bets    map[game.ID]FlatBet
	// rules are those of every game.
	rules arg.List
}

func (s *session) Args(env command.Env) arg.List {
	s.Rounds, s.Base = 100, 1
	s.bets = map[game.ID]FlatBet{}
	var spots []games.Spot
	for _, g := range env.Games {
		if own, known := g.(Game); known {
			bet := own.FlatBet(env.Settings)
			s.offered = append(s.offered, g)
			s.bets[g.Info().ID] = bet
			s.rules = s.rules.Union(bet.Rules)
			spots = append(spots, bet.Spots...)
		}
	}
	s.game = s.offered[0].Info().ID
	// Nobody else knows how long or how high someone played, so a form asks.
	rounds := arg.Int("rounds", &s.Rounds, 1, luck.MaxRounds).Or("hands").Require(nil).WithoutDefault()
	rounds.Shorthand = "session-term"
	sign, figure := s.result.args()
	return arg.List{
		rounds,
		sign,
		figure,
		arg.Int("base", &s.Base, 1, luck.MaxBase).AsText().Or("bet", "stake").Require(nil).WithoutDefault(),
		s.offered.Arg(&s.game),
		arg.OneOf("spot", &s.spot, "spot", spots...).Labelled(game.SpotKey("")).At(arg.Anywhere).Or("on"),
		arg.Group("rules", s.rules),
		arg.Filler("session"),
		arg.Filler("backing"),
	}
}

func (s *session) Run(c *command.Call) (command.Outcome, error) {
	if err := s.settleSpot(c.Given.Has("game")); err != nil {
		return command.Outcome{}, err
	}
	s.assumed = !c.Given.Has("rounds") || !c.Given.Has("base")
	bet := s.bets[s.game]
	rulesGiven := slices.DeleteFunc(slices.Clone(c.Given), func(name string) bool { return !slices.Contains(s.rules.Names(), name) })
	if err := rulesGiven.Only(bet.Rules.Names()...); err != nil {
		return command.Outcome{}, err
	}
	return c.Later(func(_ context.Context, r *command.Report) error {
		s.Round = bet.Spread(s.spot)
		return s.report(r, bet)
	}), nil
}

// settleSpot gives a game its default spot, or a spot its game.
func (s *session) settleSpot(gameNamed bool) error {
	if s.spot == "" {
		if spots := s.bets[s.game].Spots; spots != nil {
			s.spot = spots[0]
		}
		return nil
	}
	for _, id := range s.offered.IDs() {
		if slices.Contains(s.bets[id].Spots, s.spot) && (id == s.game || !gameNamed) {
			s.game = id
			return nil
		}
	}
	return arg.Blame("spot", text.Refuse("session.no-spot", text.Var("game", s.game.Title()), text.Var("spot", game.SpotKey(s.spot))))
}
