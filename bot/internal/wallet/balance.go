package wallet

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/text"
)

type balance struct{ lookup }

func (b *balance) Run(c *command.Call) (command.Outcome, error) {
	id, err := b.owner(c)
	if err != nil {
		return command.Outcome{}, err
	}
	player := c.Wallets.Of(id)
	key := text.Either(player.Staked > 0, "wallet.staked", "wallet.balance")
	if id != c.Player {
		key = text.Either(player.Staked > 0, "wallet.their-staked", "wallet.their-balance")
	}
	lines := c.Lines()
	lines.Say(key, text.Name("name", player.Name), text.Var("balance", player.Balance), text.Var("staked", player.Staked))
	if player.ResetDue {
		lines.Say("wallet.reset-due", text.Name("name", player.Name))
	}
	if player.Banned {
		lines.Say("ban.noted", text.Name("name", player.Name))
	}
	return c.Answer(lines.String()), nil
}
