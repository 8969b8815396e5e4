package wallet

import (
	"cmp"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/play"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// transfer is the arguments of a gift or a grant.
type transfer struct {
	amount parse.Amount
	name   parse.Word
}

func (t *transfer) amountArg() arg.Spec {
	spec := arg.Amount("amount", &t.amount).At(arg.Anywhere).Require(text.Refuse("amount.missing"))
	spec.Find = findAmount
	return spec
}

// findAmount prefers the last word, since a name may start with a figure.
func findAmount(r *parse.Reader, words []parse.Word) int {
	looksLikeOne := func(word parse.Word) bool {
		_, err := r.Amount(word)
		return err == nil || strings.IndexAny(word.Text, "-+.0123456789") == 0
	}
	if last := len(words) - 1; looksLikeOne(words[last]) {
		return last
	}
	return slices.IndexFunc(words, looksLikeOne)
}

func (t *transfer) personArg() arg.Spec {
	spec := arg.Text("to", &t.name).At(arg.Rest)
	spec.Type = chat.Person
	return spec
}

// person returns whoever is named, or else whoever the request points at, or nil.
func (t *transfer) person(c *command.Call) (*chat.User, error) {
	if t.name.Raw == "" {
		return c.Request.Target, nil
	}
	name := strings.TrimPrefix(t.name.Raw, "@")
	person, found := c.Wallets.ByHandle(name)
	if found && c.Request.Current != nil {
		return stillCalled(c, person)
	}
	if !found && c.Request.Lookup != nil {
		person, found = c.Request.Lookup(name)
	}
	if !found {
		return nil, text.Refuse("give.stranger", text.Var("name", text.Quote(name)))
	}
	return &person, nil
}

// stillCalled makes sure that a handle has not changed hands since its owner last played.
func stillCalled(c *command.Call, known chat.User) (*chat.User, error) {
	switch now := c.Member; {
	case now == nil:
		return nil, &command.Unverified{UserID: known.ID}
	case now.ID != known.ID || !strings.EqualFold(now.Handle, known.Handle):
		return nil, text.Refuse("give.unsure", text.Var("name", text.Quote(known.Handle)))
	default:
		return now, nil
	}
}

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

type give struct{ transfer }

func (g *give) Args(command.Env) arg.List {
	// A form insists on the person, but typed text may point at one by being a reply.
	return arg.List{arg.Filler("person"), g.personArg().Require(nil), g.amountArg()}
}

func (g *give) Run(c *command.Call) (command.Outcome, error) {
	person, err := g.person(c)
	if err = cmp.Or(c.Tables.MustBeFresh(), err, play.MaySpend(c)); err != nil {
		return command.Outcome{}, err
	}
	giver := c.Wallet()
	chips := g.amount.Of(giver.Balance)
	if g.amount.Clamps {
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
		text.Var("giver", giver.Name), text.Var("receiver", receiver.Name), text.Var("chips", chips),
		text.Var("left", giver.Balance), text.Var("balance", receiver.Balance)), nil
}

type grant struct{ transfer }

func (g *grant) Args(command.Env) arg.List {
	return arg.List{arg.Filler("person"), g.amountArg(), g.personArg()}
}

func (g *grant) Run(c *command.Call) (command.Outcome, error) {
	person, err := g.person(c)
	if err != nil {
		return command.Outcome{}, err
	}
	chips := g.amount.Of(0)
	if chips <= 0 || chips != chips.Whole() || chips > settings.MostChips*games.Chip {
		return command.Outcome{}, arg.Blame("amount", text.Refuse("amount.grant", text.Var("most", settings.MostChips)))
	}
	receiver, err := recipient(c, *cmp.Or(person, &c.Request.User), chips)
	if err != nil {
		return command.Outcome{}, err
	}
	c.Wallets.Issue(receiver, chips)
	return c.Say("give.granted", text.Var("name", receiver.Name), text.Var("chips", chips), text.Var("balance", receiver.Balance)), nil
}
