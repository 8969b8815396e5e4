package admin

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/games"
)

type ban struct{ who people.Person }

func (b *ban) Args(command.Env) arg.List { return b.who.Required() }

func (b *ban) Run(c *command.Call) (command.Outcome, error) {
	person, err := b.who.Read(c)
	if err != nil {
		return command.Outcome{}, err
	}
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

type unban struct{ who people.Person }

func (u *unban) Args(command.Env) arg.List { return u.who.Required() }

func (u *unban) Run(c *command.Call) (command.Outcome, error) {
	person, err := u.who.Read(c)
	if err != nil {
		return command.Outcome{}, err
	}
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
