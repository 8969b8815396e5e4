package blackjack

import (
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/play"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
)

type deal struct{ amount parse.Amount }

func (d *deal) Args(command.Env) arg.List { return arg.List{arg.Amount("bet", &d.amount)} }

func (d *deal) Run(c *command.Call) (command.Outcome, error) {
	return play.Bet(c, id, "", parse.Bet{Amount: d.amount})
}

// moveCommand declares the command of a move that takes no argument.
func moveCommand(move games.Move) command.Spec {
	return command.Spec{
		Name:     info.Move(move).Command,
		Section:  id.Title(),
		Private:  true,
		Personal: true,
		Anywhere: true,
		Moves:    true,
		New:      command.Plain(func(c *command.Call) (command.Outcome, error) { return makeMove(c, move) }),
	}
}

func makeMove(c *command.Call, move games.Move) (command.Outcome, error) {
	outcome, err := play.Move(c, id, games.Option{Move: move})
	if err != nil {
		return command.Outcome{}, err
	}
	hand := outcome.Acted.Cards
	total, drawn := blackjack.TotalOf(hand), format.Card(hand[len(hand)-1])
	switch {
	case move == blackjack.Stand:
		return c.Receipt("move.stood", text.Var("total", nameTotal(c.Lang(), total))), nil
	case move == blackjack.Insure, move == blackjack.Decline, move == blackjack.Surrender:
		return c.Receipt("move.chosen", text.Var("move", game.MoveKey(move))), nil
	case total.Points() > 21:
		return c.Receipt("move.bust", text.Var("card", drawn), text.Var("points", total.Points())), nil
	default:
		return c.Receipt("move.total", text.Var("card", drawn), text.Var("total", nameTotal(c.Lang(), total))), nil
	}
}

type insurance struct{ declined bool }

func (i *insurance) Args(command.Env) arg.List {
	return arg.List{arg.Toggle("answer", &i.declined, "insurance", "yes", "no").At(arg.Anywhere)}
}

func (i *insurance) Run(c *command.Call) (command.Outcome, error) {
	if i.declined {
		return makeMove(c, blackjack.Decline)
	}
	return makeMove(c, blackjack.Insure)
}
