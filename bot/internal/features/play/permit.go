package play

import (
	"cmp"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
)

// MayAdvise refuses advice on a table when that is switched off, or during a tournament of its game.
func MayAdvise(c *command.Call, id game.ID) error {
	switch {
	case c.Tables.Contest(id).Pauses() && c.Tables.Contest(id).InView():
		return text.Refuse("run.no-help")
	case c.Tables.Contest(id).Displaces(c.Player):
		return text.Refuse("advice.tournament")
	case !c.Settings.Hints:
		return text.Refuse("advice.off")
	default:
		return nil
	}
}

// MayReadShoe refuses a question about the cards left at a table where there is no table, or no advice.
// Such a question takes no other arguments than those allowed.
func MayReadShoe(c *command.Call, id game.ID, allowed ...string) error {
	if c.InShell {
		return text.Refuse("odds.no-table")
	}
	if err := c.Given.Only(append(allowed, "shoe")...); err != nil {
		return err
	}
	return MayAdvise(c, id)
}

// MayStake refuses a new bet or entry from someone who is taking a break, or whose chips are not Spendable.
func MayStake(tx *state.Tx, wallet *bank.Player) error {
	return cmp.Or(RefuseOnBreak(tx, wallet), Spendable(wallet))
}

// RefuseOnBreak refuses someone who has shut themselves out, and says until when.
func RefuseOnBreak(tx *state.Tx, wallet *bank.Player) error {
	if !wallet.OnBreak(tx.Now) {
		return nil
	}
	return text.Refuse("break.refusal", scenebuilder.DateArg(tx, wallet.BreakUntil))
}

// Spendable refuses while a round that its owner has seen cards in may still call on a wallet, or while that
// holds the chips of a season that is over.
func Spendable(wallet *bank.Player) error {
	switch {
	case wallet.Pledged > 0:
		return text.Refuse("wallet.pledged")
	case wallet.ResetDue:
		return text.Refuse("wallet.old-season")
	default:
		return nil
	}
}

// RefusePaused refuses play at a game's ordinary table, which a tournament has taken over.
func RefusePaused(id game.ID, onPage bool) error {
	return text.Refuse(text.Either(onPage, "tournament.paused-page", "tournament.paused"), text.Var("game", id.Title()))
}
