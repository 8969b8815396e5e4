package play

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/internal/markup"
)

// popUpLength is the most characters that every platform can show to one person alone.
const popUpLength = 200

// OwnCards answers with a player's hands, for their eyes only.
func OwnCards(c *command.Call, id game.ID, seat *games.Seat) command.Outcome {
	answer := func(whole bool) command.Outcome {
		stake := seat.Insurance
		for _, hand := range seat.Hands {
			stake += hand.Amount
		}
		hands := writeHands(c, id, seat.Hands, whole) + "\n" + c.Lang().Say("tournament.at-stake", text.Var("chips", stake))
		// The table does not say whether a hidden hand goes on.
		if seat.Opening != nil && len(seat.Options) > 0 {
			hands += "\n" + c.Lang().Say("move.again")
		}
		return c.Receipt("tournament.cards", text.Var("hands", hands)).As(chat.Secret)
	}
	if whole := answer(true); markup.Length(whole.Reply.Text) <= popUpLength {
		return whole
	}
	return answer(false)
}

// writeHands gives each hand a line. Unless whole, only the one that is being decided has its cards.
func writeHands(c *command.Call, id game.ID, hands []games.Hand, whole bool) string {
	return format.Join(hands, "\n", func(hand games.Hand) string {
		worth, note := c.Games.Find(id).NameHand(c.Lang(), hand)
		value := strings.TrimSpace(worth + " " + note)
		line := format.Dotted(format.Cards(hand.Cards), value)
		if !whole && !hand.Active && worth != "" {
			line = value
		}
		if hand.Active && len(hands) > 1 {
			line += " ◀"
		}
		return line
	})
}
