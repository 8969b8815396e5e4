package people

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/text"
	"croupier/games"
)

// LookUp is AboutOrAsker for a command that shows someone's records. Anyone but the asker must have a wallet.
func LookUp(show func(*command.Call, games.Player) command.Outcome) func() command.Handler {
	return AboutOrAsker(func(c *command.Call, person chat.User) (command.Outcome, error) {
		id := games.Player(person.ID)
		if id != c.Player && !c.Wallets.Of(id).Exists() {
			return command.Outcome{}, NoWallet(person)
		}
		return show(c, id), nil
	})
}

// NoWallet refuses a command about someone who has not played here.
func NoWallet(person chat.User) error {
	return text.Refuse("wallet.none", text.Name("name", bank.DisplayName(person)))
}
