package wallet

import (
	"cmp"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

type grant struct {
	people.Transfer
	undo parse.Word
}

func (g *grant) Args(command.Env) arg.List {
	g.Signed = true
	return arg.List{g.AmountArg(), g.PersonArg(), g.WordsArg(), arg.Text("undo", &g.undo).Hide()}
}

func (g *grant) Run(c *command.Call) (command.Outcome, error) {
	if c.Given.Has("undo") {
		return undoGrant(c, g.undo.Raw)
	}
	named, amount, err := g.Read(c)
	if err != nil {
		return command.Outcome{}, err
	}
	person := *cmp.Or(named, &c.Request.User)
	if g.Negative {
		return takeFrom(c, person, amount)
	}
	// A share such as "half" comes to nothing, and is refused.
	chips := amount.Of(0)
	if chips <= 0 || chips != chips.Whole() || chips > settings.MostChips*games.Chip {
		return command.Outcome{}, arg.Blame("amount", text.Refuse("amount.grant", text.Var("most", settings.MostChips)))
	}
	receiver, err := recipient(c, person, chips)
	if err != nil {
		return command.Outcome{}, err
	}
	c.Wallets.Issue(receiver, chips)
	c.Wallets.History(games.Player(person.ID)).Since.Granted += chips
	logChips(c, actlog.Granted, person, chips)
	said := c.Lang().Say("give.granted", text.Name("name", receiver.Name), text.Var("chips", chips), text.Var("balance", receiver.Balance))
	return c.Answer(said, []chat.Button{undoButton(c, person, chips)}), nil
}
