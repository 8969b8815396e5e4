package admin

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/text"
	"croupier/games"
)

func ban(c *command.Call, person chat.User) (command.Outcome, error) {
	id, name := games.Player(person.ID), bank.DisplayName(person)
	switch {
	case id == c.Player:
		return command.Outcome{}, text.Refuse("ban.self")
	case c.Wallets.Banned(id):
		return command.Outcome{}, text.Refuse("ban.already", text.Name("name", name))
	}
	c.Wallets.SetBanned(id, true)
	// With a wallet, someone who has never played can be found by name when the ban is to be lifted.
	c.Wallets.Open(person)
	actlog.Of(c.Tx).Add(c.Request.User, actlog.Act{Deed: actlog.Banned, To: actlog.Of(c.Tx).Party(person)})
	return c.Say("ban.done", text.Name("name", name)), nil
}

func unban(c *command.Call, person chat.User) (command.Outcome, error) {
	id, name := games.Player(person.ID), bank.DisplayName(person)
	if !c.Wallets.Banned(id) {
		return command.Outcome{}, text.Refuse("ban.none", text.Name("name", name))
	}
	c.Wallets.SetBanned(id, false)
	act := actlog.Act{Deed: actlog.Unbanned}
	// The log does not name someone who has asked to be forgotten.
	if c.Wallets.Of(id).Exists() {
		act.To = actlog.Of(c.Tx).Party(person)
	}
	actlog.Of(c.Tx).Add(c.Request.User, act)
	return c.Say("ban.lifted", text.Name("name", name)), nil
}
