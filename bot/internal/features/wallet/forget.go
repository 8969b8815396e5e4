package wallet

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/text"
)

type forget struct{ command.Confirmation }

func (f *forget) Run(c *command.Call) (command.Outcome, error) {
	player := c.Wallet()
	subject := c.Wallets.Pseudonym(c.Player)
	confirmed, err := f.Confirms(c, subject)
	switch {
	case err != nil:
		return command.Outcome{}, err
	case !player.Exists() && actlog.Of(c.Tx).Names(c.Player):
		// An admin who has never played has only their name in the log.
		actlog.Of(c.Tx).Forget(c.Player)
		return c.Say("forget.done"), nil
	case !player.Exists():
		return c.Say("forget.nothing"), nil
	case dealer.AtSharedTable(c.Tx, c.Player):
		return command.Outcome{}, text.Refuse("forget.playing")
	case !confirmed:
		return f.Ask(c, command.Question{
			Title:   "forget.ask-title",
			Words:   c.Lang().Say("forget.ask", text.Var("chips", min(player.Worth(), c.Settings.StartChips))),
			Command: "forget",
			Subject: subject,
			Back:    "privacy",
		}), nil
	}
	c.Wallets.Forget(c.Player)
	return c.Say("forget.done"), nil
}
