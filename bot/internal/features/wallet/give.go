package wallet

import (
	"cmp"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

type give struct{ people.Transfer }

func (g *give) Args(command.Env) arg.List {
	// A form insists on the person, but typed text may point at one by being a reply.
	return arg.List{g.PersonArg().Require(nil), g.AmountArg(), g.WordsArg()}
}

func (g *give) Run(c *command.Call) (command.Outcome, error) {
	person, amount, err := g.Read(c)
	if err = cmp.Or(MayGive(c), err); err != nil {
		return command.Outcome{}, err
	}
	giver := c.Wallet()
	chips := gift(amount, giver)
	switch {
	case person == nil:
		return command.Outcome{}, text.Refuse("give.whom")
	case person.ID == c.Request.User.ID:
		return command.Outcome{}, text.Refuse("give.self")
	case c.Wallets.Banned(games.Player(person.ID)):
		return command.Outcome{}, text.Refuse("ban.noted", text.Name("name", bank.DisplayName(*person)))
	}
	if err := Send(c, chips); err != nil {
		return command.Outcome{}, err
	}
	if err := Deliver(c, c.Request.User, *person, chips); err != nil {
		return command.Outcome{}, err
	}
	receiver := c.Wallets.Of(games.Player(person.ID))
	return c.Say("give.done",
		text.Name("giver", giver.Name), text.Name("receiver", receiver.Name), text.Var("chips", chips),
		text.Var("left", giver.Balance), text.Var("balance", receiver.Balance)), nil
}

// Price implements command.Pricer.
func (g *give) Price(c *command.Call) games.Chips { return gift(g.Amount(), c.Wallet()) }

func gift(amount parse.Amount, giver *bank.Player) games.Chips {
	chips := amount.Of(giver.Balance)
	// "min" is one chip, or whatever less the giver has.
	if amount.Clamps {
		return max(chips, min(games.Chip, giver.Balance))
	}
	return chips
}

// MayGive refuses a gift where those are switched off, or that was not meant just now.
func MayGive(c *command.Call) error {
	if !c.Settings.Gifts {
		return text.Refuse("give.off")
	}
	return c.Tables.MustBeFresh()
}

// Send takes a gift out of the asker's wallet. The caller must Deliver the chips, or hold them.
func Send(c *command.Call, chips games.Chips) error {
	giver := c.Wallet()
	if err := play.Spendable(giver); err != nil {
		return err
	}
	if chips <= 0 || chips > giver.Balance {
		return text.Refuse("refusal.short", text.Var("need", cmp.Or(chips, games.Chip)), text.Var("have", giver.Balance))
	}
	giver.Balance -= chips
	giver.GaveAt = c.Now
	c.Wallets.History(c.Player).Since.Given -= chips
	return nil
}

// Deliver puts chips that were sent into a person's wallet.
func Deliver(c *command.Call, from, to chat.User, chips games.Chips) error {
	receiver, err := recipient(c, to, chips)
	if err != nil {
		return err
	}
	receiver.Balance += chips
	c.Wallets.History(games.Player(to.ID)).Since.Received += chips
	if from.ID != to.ID {
		boards.Of(c.Tx).Current(c.Now).AddGift(games.Player(from.ID), games.Player(to.ID), chips)
		log := actlog.Of(c.Tx)
		log.Add(from, actlog.Act{Deed: actlog.Gave, To: log.Party(to), Chips: chips})
	}
	return nil
}
