package wallet

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

type take struct{ people.Transfer }

func (t *take) Args(command.Env) arg.List {
	from := t.PersonArg().Renamed("from").Require(nil)
	return arg.List{from, t.AmountArg(), t.WordsArg()}
}

func (t *take) Run(c *command.Call) (command.Outcome, error) {
	switch person, amount, err := t.Read(c); {
	case err != nil:
		return command.Outcome{}, err
	case person == nil:
		return command.Outcome{}, arg.Blame("from", text.Refuse("people.whom"))
	default:
		return takeFrom(c, *person, amount)
	}
}

// takeFrom retires some of a person's free chips. Those on a table, or pledged to one, are out of reach.
func takeFrom(c *command.Call, person chat.User, amount parse.Amount) (command.Outcome, error) {
	id := games.Player(person.ID)
	state.Fire(c.Tx, Seizing{Player: id})
	wallet := c.Wallets.Of(id)
	chips := amount.Of(wallet.Balance)
	switch {
	case !wallet.Exists():
		return command.Outcome{}, people.NoWallet(person)
	case wallet.Pledged > 0:
		return command.Outcome{}, text.Refuse("take.playing", text.Name("name", wallet.Name))
	case wallet.Balance == 0, chips > wallet.Balance:
		return command.Outcome{}, refuseShort(c.Lang(), wallet)
	case chips == 0:
		return command.Outcome{}, arg.Blame("amount", text.Refuse("amount.missing"))
	}
	c.Wallets.Issue(wallet, -chips)
	c.Wallets.History(id).Since.Taken -= chips
	logChips(c, actlog.Took, person, chips)
	return c.Say("take.done", text.Name("name", wallet.Name), text.Var("chips", chips), text.Var("balance", wallet.Balance)), nil
}

func refuseShort(lang *text.Language, wallet *bank.Player) error {
	key := text.Either(wallet.Staked > 0, "take.short-staked", "take.short")
	facts := []text.Arg{text.Name("name", wallet.Name), text.Var("balance", wallet.Balance), text.Var("staked", wallet.Staked)}
	if wallet.Balance == 0 {
		return text.Refuse(key, facts...)
	}
	return text.Refuse("take.try-all", text.Var("reason", lang.Say(key, facts...)))
}
