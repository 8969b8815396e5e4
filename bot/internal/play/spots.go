package play

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// BetOnSpots is Bet for a game whose rules may close some of its spots. A refusal then names the rule.
func BetOnSpots(c *command.Call, id game.ID, mode string, bets ...parse.Bet) (command.Outcome, error) {
	gate, isGated := c.Games.Find(id).(game.Gate)
	if !isGated {
		return Bet(c, id, mode, bets...)
	}
	table := c.Tables.Tournament(id)
	if !dealer.Competes(table, c.Player) {
		table = c.Tables.Table(id)
	}
	for _, bet := range bets {
		if err := gate.Admit(table.Own, bet.Spot); err != nil {
			return command.Outcome{}, err
		}
	}
	return Bet(c, id, mode, bets...)
}

// AskCrowdSpot answers a bet on a game's crowd mode that names no spot, with a button for each. They offer the
// amount that was named, if the limits allow it.
func AskCrowdSpot(c *command.Call, id game.ID, named parse.Amount) command.Outcome {
	info := c.Games.Find(id).Info()
	offer := game.Moment{Lang: c.Lang(), Info: info, Mode: info.CrowdMode}
	amount := named.Of(0).Whole()
	if amount < c.Settings.MinBet || amount > c.Settings.MaxBet {
		amount = game.UsualAmounts(c.Settings.MinBet, c.Settings.MaxBet)[0]
	}
	example := "/" + offer.BetCommand(info.Spots[0], game.TypeAmount(amount))
	question := c.Lang().Say("bet.which-spot", text.Var("mode", game.ModeKey(info.CrowdMode)), text.Var("example", example))
	return c.Answer(question, slices.Collect(slices.Chunk(offer.SpotButtons(amount, info.Spots...), 2))...).As(chat.Refusal)
}

// OpenMode returns the mode that a game's next round is bound to, by its host or by its waiting bets, or "".
func OpenMode(c *command.Call, id game.ID) string {
	table := c.Tables.Table(id)
	if table.Host != nil && c.Tables.Hosted() == table {
		return table.Host.Mode
	}
	return table.View().WaitingMode
}

// isCrowdBet reports whether some wagers were made in a game's crowd mode, which is its only one with spots.
func isCrowdBet(info game.Info, wagers []games.Wager) bool {
	return info.CrowdMode != "" && len(wagers) > 0 && wagers[0].Spot != ""
}
