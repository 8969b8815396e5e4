package wallet

import (
	"cmp"

	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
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
	if err = cmp.Or(c.Tables.MustBeFresh(), err, play.Spendable(c.Wallet())); err != nil {
		return command.Outcome{}, err
	}
	giver := c.Wallet()
	chips := amount.Of(giver.Balance)
	// "min" is one chip, or whatever less the giver has.
	if amount.Clamps {
		chips = max(chips, min(games.Chip, giver.Balance))
	}
	switch {
	case !c.Settings.Gifts:
		return command.Outcome{}, text.Refuse("give.off")
	case giver.ResetDue:
		return command.Outcome{}, refuseUntilReset(giver)
	case person == nil:
		return command.Outcome{}, text.Refuse("give.whom")
	case person.ID == c.Request.User.ID:
		return command.Outcome{}, text.Refuse("give.self")
	case c.Wallets.Banned(games.Player(person.ID)):
		return command.Outcome{}, text.Refuse("ban.noted", text.Name("name", bank.DisplayName(*person)))
	case chips <= 0 || chips > giver.Balance:
		return command.Outcome{}, text.Refuse("refusal.short", text.Var("need", cmp.Or(chips, games.Chip)), text.Var("have", giver.Balance))
	}
	receiver, err := recipient(c, *person, chips)
	if err != nil {
		return command.Outcome{}, err
	}
	giver.Balance -= chips
	giver.GaveAt = c.Now
	receiver.Balance += chips
	boards.Of(c.Tx).Current(c.Now).AddGift(c.Player, games.Player(person.ID), chips)
	c.Wallets.History(c.Player).Since.Given -= chips
	c.Wallets.History(games.Player(person.ID)).Since.Received += chips
	logChips(c, actlog.Gave, *person, chips)
	return c.Say("give.done",
		text.Name("giver", giver.Name), text.Name("receiver", receiver.Name), text.Var("chips", chips),
		text.Var("left", giver.Balance), text.Var("balance", receiver.Balance)), nil
}
