package wallet

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/text"
	"croupier/games"
)

func reset(c *command.Call, person chat.User) (command.Outcome, error) {
	id := games.Player(person.ID)
	wallet := c.Wallets.Of(id)
	if !wallet.Exists() {
		return command.Outcome{}, people.NoWallet(person)
	}
	state.Fire(c.Tx, Seizing{Player: id})
	before := wallet.Worth()
	if !c.Wallets.ResetOne(id, c.Settings.StartChips) {
		return command.Outcome{}, text.Refuse("take.playing", text.Name("name", wallet.Name))
	}
	// The log keeps what they had, so that a reset of the wrong person can be made good.
	logChips(c, actlog.ResetWallet, person, before)
	return c.Say("reset.done", text.Name("name", wallet.Name), text.Var("before", before), text.Var("chips", wallet.Worth())), nil
}
