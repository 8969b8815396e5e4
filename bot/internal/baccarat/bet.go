package baccarat

import (
	"slices"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/play"
	"croupier/bot/internal/text"
	"croupier/games"
)

func spotArg(spot *games.Spot) arg.Spec {
	return arg.OneOf("spot", spot, "spot", info.Spots...).Labelled(game.SpotKey("")).RefuseWith(info.SpotChoices().Unknown)
}

// bet has a form's first spot and amount apart. Typed bets all come as more.
type bet struct {
	first parse.Bet
	more  []parse.Bet
}

func (b *bet) Args(command.Env) arg.List {
	more := arg.Spec{Name: "more", Position: arg.Rest, Set: func(r *parse.Reader, words parse.Word) (err error) {
		b.more, err = r.Bets(info.SpotChoices(), words)
		return err
	}}
	return arg.List{spotArg(&b.first.Spot).Require(nil).At(arg.Form), arg.Amount("bet", &b.first.Amount).At(arg.Form), more}
}

func (b *bet) Run(c *command.Call) (command.Outcome, error) {
	repeats := slices.ContainsFunc(b.more, func(other parse.Bet) bool { return other.Spot == b.first.Spot })
	switch {
	case len(c.Given) == 0:
		return play.Show(c, id), nil
	case repeats:
		return command.Outcome{}, arg.Blame("more", text.Refuse("args.twice", text.Word(string(b.first.Spot))))
	case b.first.Spot != "":
		return play.BetOnSpots(c, id, "", append([]parse.Bet{b.first}, b.more...)...)
	case b.first.Amount.Given():
		return command.Outcome{}, arg.Blame("spot", info.SpotChoices().Missing())
	default:
		return play.BetOnSpots(c, id, "", b.more...)
	}
}
