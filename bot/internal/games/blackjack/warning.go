package blackjack

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/games"
)

// watchForMistake returns what adds a warning to a move's receipt, if the move is a mistake and its player has asked
// to be told. It must be called before the move is made.
func watchForMistake(c *command.Call, move games.Move) func(command.Outcome) command.Outcome {
	unchanged := func(receipt command.Outcome) command.Outcome { return receipt }
	if !coach.Of(c.Tx, c.Player).Warn || !c.Settings.Hints || c.Tables.Contest(id).Competes(c.Player) {
		return unchanged
	}
	table := c.Tables.Table(id)
	facing, deciding := coach.Facing(c.Wallets, table, c.Player)
	if !deciding || !facing.Allows(move) {
		return unchanged
	}
	verdict := coach.JudgeMove(facing, move, coach.ActiveHand(table.View().Seat(c.Player)).Amount)
	if !verdict.Mistake() {
		return unchanged
	}
	return func(receipt command.Outcome) command.Outcome {
		warning := describeVerdict(c.Lang(), verdict)
		receipt.Reply.Text += "\n" + warning
		receipt.Reply.Alert = receipt.Reply.Text
		return receipt.As(chat.Private)
	}
}
