package wallet

import (
	"cmp"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/people"
	"croupier/bot/internal/play"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// recipient returns the wallet of a person who can hold that many more chips.
func recipient(c *command.Call, person chat.User, chips games.Chips) (*state.Player, error) {
	if person.Shared {
		return nil, text.Refuse("give.shared")
	}
	wallet := c.Wallets.Open(person)
	if wallet.Worth()+chips > games.MaxChips {
		return nil, text.Refuse("give.full", text.Var("most", games.MaxChips))
	}
	return wallet, nil
}

type give struct{ people.Transfer }

func (g *give) Args(command.Env) arg.List {
	// A form insists on the person, but typed text may point at one by being a reply.
	return arg.List{g.PersonArg().Require(nil), g.AmountArg(), g.WordsArg()}
}

func (g *give) Run(c *command.Call) (command.Outcome, error) {
	person, amount, err := g.Read(c)
	if err = cmp.Or(c.Tables.MustBeFresh(), err, play.MaySpend(c)); err != nil {
		return command.Outcome{}, err
	}
	giver := c.Wallet()
	chips := amount.Of(giver.Balance)
	if amount.Clamps {
		chips = max(chips, min(games.Chip, giver.Balance))
	}
	switch {
	case person == nil:
		return command.Outcome{}, text.Refuse("give.whom")
	case person.ID == c.Request.User.ID:
		return command.Outcome{}, text.Refuse("give.self")
	case chips <= 0 || chips > giver.Balance:
		return command.Outcome{}, text.Refuse("refusal.short", text.Var("need", cmp.Or(chips, games.Chip)), text.Var("have", giver.Balance))
	}
	receiver, err := recipient(c, *person, chips)
	if err != nil {
		return command.Outcome{}, err
	}
	giver.Balance -= chips
	receiver.Balance += chips
	return c.Say("give.done",
		text.Name("giver", giver.Name), text.Name("receiver", receiver.Name), text.Var("chips", chips),
		text.Var("left", giver.Balance), text.Var("balance", receiver.Balance)), nil
}

type grant struct{ people.Transfer }

func (g *grant) Args(command.Env) arg.List {
	return arg.List{g.AmountArg(), g.PersonArg(), g.WordsArg()}
}

func (g *grant) Run(c *command.Call) (command.Outcome, error) {
	person, amount, err := g.Read(c)
	if err != nil {
		return command.Outcome{}, err
	}
	chips := amount.Of(0)
	if chips <= 0 || chips != chips.Whole() || chips > settings.MostChips*games.Chip {
		return command.Outcome{}, arg.Blame("amount", text.Refuse("amount.grant", text.Var("most", settings.MostChips)))
	}
	receiver, err := recipient(c, *cmp.Or(person, &c.Request.User), chips)
	if err != nil {
		return command.Outcome{}, err
	}
	c.Wallets.Issue(receiver, chips)
	return c.Say("give.granted", text.Name("name", receiver.Name), text.Var("chips", chips), text.Var("balance", receiver.Balance)), nil
}
