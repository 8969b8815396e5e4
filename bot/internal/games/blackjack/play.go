package blackjack

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/trainer"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
)

// moveCommand declares the command of a move that takes no argument.
func moveCommand(move games.Move) command.Spec {
	spec := command.Spec{
		Name:    info.Move(move).Command,
		Section: id.Title(),
		Private: true,
		Who:     command.Person,
		Open:    command.Always,
		Play:    command.Move,
		New:     command.Plain(func(c *command.Call) (command.Outcome, error) { return moveOrAnswer(c, move) }),
	}
	if move != blackjack.Hit && move != blackjack.Stand {
		spec.Form = command.NoForm
	}
	return spec
}

// moveOrAnswer gives a typed move to the trainer if its player has no hand. That is asked only of a move that was
// refused, since it takes another view of the table.
func moveOrAnswer(c *command.Call, move games.Move) (command.Outcome, error) {
	outcome, err := makeMove(c, move)
	isTyped := c.Request.Event == chat.Typed && !c.Casual && !c.Request.Live
	if err == nil || !isTyped || play.IsAtTable(c, id) {
		return outcome, err
	}
	return trainer.TakeMove(c, move, err)
}

func makeMove(c *command.Call, move games.Move) (command.Outcome, error) {
	// Whether a later move is taken would tell a group how a hidden hand stands, so it is told the same either way.
	held := c.Tables.Contest(id)
	if held != nil && c.Request.Respond == nil && held.View().Conceals(c.Player) {
		outcome, err := play.Move(c, id, games.Option{Move: move})
		if err != nil && !play.IsRefused(err) {
			return command.Outcome{}, err
		}
		return showOwnCopy(c, held, outcome), nil
	}
	if table := tournament.AwayFrom(c, id); table != nil {
		return tournament.ComeBack(c, table)
	}
	// The move may end the tournament, and with it all trace of its format.
	duplicate := held != nil && held.Duplicate && !held.InView() && held.View().Seat(c.Player) != nil
	warn := watchForMistake(c, move)
	outcome, err := play.Move(c, id, games.Option{Move: move})
	if err != nil {
		return command.Outcome{}, err
	}
	if duplicate {
		return showOwnCopy(c, held, outcome), nil
	}
	return warn(moveReceipt(c, move, outcome)), nil
}

func moveReceipt(c *command.Call, move games.Move, outcome games.Outcome) command.Outcome {
	hand := outcome.Acted.Cards
	total, drawn := blackjack.TotalOf(hand), format.Card(hand[len(hand)-1])
	switch {
	case move == blackjack.Stand:
		return c.Receipt("move.stood", text.Var("total", phrase.Total(c.Lang(), total)))
	case move == blackjack.Insure, move == blackjack.Decline, move == blackjack.Surrender:
		return c.Receipt("move.chosen", text.Var("move", game.MoveKey(move)))
	case len(hand) == 2 && outcome.Settled != nil && outcome.Settled.House[0].Label == blackjack.LabelNatural:
		return c.Receipt("move.peeked")
	case outcome.Acted.Label == blackjack.LabelCharlie:
		return c.Receipt("move.charlie", text.Var("card", drawn), text.Count(len(hand)))
	case total.Points() > 21:
		return c.Receipt("move.bust", text.Var("card", drawn), text.Var("points", total.Points()))
	default:
		return c.Receipt("move.total", text.Var("card", drawn), text.Var("total", phrase.Total(c.Lang(), total)))
	}
}

// showOwnCopy answers a move in a duplicate tournament, where a player's draws are secret until all have finished.
func showOwnCopy(c *command.Call, table *tables.Table, outcome games.Outcome) command.Outcome {
	if outcome.Settled == nil {
		return play.OwnCards(c, id, table.ViewFor(c.Player).Seat(c.Player))
	}
	answer := play.OwnCards(c, id, outcome.Settled.Seat(c.Player))
	// A posted answer would only point to a button that has gone with the hand.
	if c.Request.Respond == nil {
		return answer.As(chat.Receipt)
	}
	return answer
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
