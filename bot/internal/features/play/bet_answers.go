package play

import (
	"cmp"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

func betReceipt(c *command.Call, before games.View, wagers []games.Wager, changed bool) command.Outcome {
	bets := text.Var("bets", nameHeld(c, before, wagers))
	balance := text.Var("balance", c.Wallet().Balance)
	switch {
	case changed && slices.Equal(wagers, before.Waiting.Of(c.Player).Wagers):
		return c.Receipt("bet.same", bets)
	case changed:
		return c.Receipt("bet.changed", bets, balance)
	case before.Phase == games.Playing:
		return c.Receipt("bet.queued", bets, balance)
	default:
		return c.Receipt("bet.placed", bets, balance)
	}
}

// missedReceipt is brief at a hosted table, where dozens may share one message.
func missedReceipt(c *command.Call, table *tables.Table, bets string) command.Outcome {
	if table.Host != nil {
		return c.Receipt("bet.missed-hosted", text.Var("bets", bets))
	}
	return c.Receipt("bet.missed", text.Var("bets", bets), text.Var("balance", c.Wallet().Balance))
}

// nameHeld writes some wagers, and the chips that they hold back if that is more than their amounts.
func nameHeld(c *command.Call, view games.View, wagers []games.Wager) string {
	named := game.NameWagers(c.Lang(), wagers)
	if view.Cover == 1 {
		return named
	}
	return c.Lang().Say("bet.held", text.Var("bets", named), text.Var("held", total(wagers)*view.Cover))
}

// needsMain refuses a side bet that would stand alone.
func needsMain(c *command.Call, id game.ID, side games.Wager) error {
	offer := game.Moment{Info: c.Games.Find(id).Info()}
	main := game.UsualAmounts(c.Settings.MinBet, c.Settings.MaxBet)[0]
	example := "/" + offer.BetCommand("", game.TypeAmount(main)) + " " + string(side.Spot) + "=" + game.TypeAmount(side.Amount)
	return text.Refuse("bet.needs-main", text.Var("spot", game.SpotKey(side.Spot)), text.Var("example", example))
}

// askAmount answers a bet that names no amount and may not assume one, with a button for each of a few.
func askAmount(c *command.Call, id game.ID, mode string, spot games.Spot) command.Outcome {
	offer := offerAt(c, id, mode)
	amounts := game.UsualAmounts(c.Settings.MinBet, c.Settings.MaxBet)
	example := "/" + offer.BetCommand(spot, game.TypeAmount(amounts[0]))
	question := c.Lang().Say("bet.how-much", text.Var("example", example))
	// A button must name its mode, or a round that is opened meanwhile would choose one for it.
	view := c.Tables.Table(id).View()
	offer.Mode = cmp.Or(mode, OpenMode(c, id), view.UsualMode)
	if view.Matched > 0 {
		amounts = []games.Chips{view.Matched}
	}
	if offer.Info.Unusual(offer.Mode) {
		question = format.Bold(c.Lang().Say(game.ModeKey(offer.Mode))) + "\n" + question
	}
	return c.Answer(withWarning(question, offer), caption.Narrow(offer.WagerButtons(spot, amounts...))...).As(chat.Refusal)
}

// withWarning follows a question with how much an answer to it could lose, if that is more than the bet.
func withWarning(question string, offer game.Moment) string {
	if offer.Cover == 1 {
		return question
	}
	return question + "\n⚠️ " + offer.Lang.Say("bet.can-lose", text.Var("times", int(offer.Cover)))
}

// offerAt returns what makes the buttons of a bet that belong to no round.
func offerAt(c *command.Call, id game.ID, mode string) game.Moment {
	return game.Moment{Lang: c.Lang(), Info: c.Games.Find(id).Info(), Mode: mode, Cover: c.Tables.Table(id).View().Cover}
}

// AskCrowdSpot answers a bet on a game's crowd mode that names no spot, with a button for each. They offer the
// amount that was named, if the limits allow it.
func AskCrowdSpot(c *command.Call, id game.ID, named parse.Amount) command.Outcome {
	info := c.Games.Find(id).Info()
	offer := offerAt(c, id, info.CrowdMode)
	amount := named.Of(0).Whole()
	if amount < c.Settings.MinBet || amount > c.Settings.MaxBet {
		amount = game.UsualAmounts(c.Settings.MinBet, c.Settings.MaxBet)[0]
	}
	example := "/" + offer.BetCommand(info.Spots[0], game.TypeAmount(amount))
	question := c.Lang().Say("bet.which-spot", text.Var("mode", game.ModeKey(info.CrowdMode)), text.Var("example", example))
	return c.Answer(withWarning(question, offer), slices.Collect(slices.Chunk(offer.SpotButtons(amount, info.Spots...), 2))...).As(chat.Refusal)
}
