package baccarat

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
)

// bet places bets, or with no arguments shows the table.
type bet struct {
	spots play.SpotBets
	// amount is that of a form's first spot.
	amount parse.Amount
}

func (b *bet) Args(command.Env) arg.List {
	first, more := b.spots.Args(info)
	return arg.List{first.Require(nil), arg.Amount("bet", &b.amount).At(arg.Form), more}
}

func (b *bet) Run(c *command.Call) (command.Outcome, error) {
	if len(c.Given) == 0 {
		return play.Show(c, id), nil
	}
	bets, err := b.spots.With(b.amount)
	if err != nil {
		return command.Outcome{}, err
	}
	return play.Bet(c, id, "", bets...)
}
