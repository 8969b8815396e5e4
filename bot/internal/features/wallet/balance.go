package wallet

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/text"
	"croupier/games"
)

func balance(c *command.Call, id games.Player) command.Outcome {
	player := c.Wallets.Of(id)
	key := text.Either(player.Staked > 0, "wallet.staked", "wallet.balance")
	if id != c.Player {
		key = text.Either(player.Staked > 0, "wallet.their-staked", "wallet.their-balance")
	}
	lines := c.Lines()
	lines.Say(key, text.Name("name", player.Name), text.Var("balance", player.Balance), text.Var("staked", player.Staked))
	sayStack(c, lines, id)
	if id == c.Player {
		sayBreak(c, lines)
	}
	if player.ResetDue {
		lines.Say("wallet.reset-due", text.Name("name", player.Name))
	}
	if player.Banned {
		lines.Say("ban.noted", text.Name("name", player.Name))
	}
	if id != c.Player || player.Banned {
		return c.Answer(lines.String())
	}
	buttons := []chat.Button{game.Link(c.Lang().Say("shop.button"), "shop")}
	if c.Settings.Gifts && !c.Request.Private {
		buttons = append(buttons, game.Link(c.Lang().Say("packet.button"), "packet"))
	}
	return c.Answer(lines.String(), buttons)
}

// sayStack adds the stack and the place of someone who is still in the channel's tournament.
func sayStack(c *command.Call, lines *text.Lines, id games.Player) {
	table := c.Tables.Contest("")
	if !table.Competes(id) || !table.Contest.Running() || table.InView() {
		return
	}
	own, all := tournament.At(table).StandingOf(id)
	lines.Say("wallet.tournament", text.Var("stack", own.Stack), text.Var("place", own.Place), text.Var("all", len(all)))
}
