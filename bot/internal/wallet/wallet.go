// Package wallet is a player's chips and records: balances, gifts, grants, history, and deleting it all.
package wallet

import (
	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/people"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Commands are those about one player's chips and records.
func Commands() []command.Spec {
	const section = command.ChipsSection
	return []command.Spec{
		{Name: "balance", Section: section, Private: true, Personal: true, Funded: true, Harmless: true, New: command.New[balance]},
		{Name: "daily", Section: section, Personal: true, Funded: true, New: command.Plain(daily)},
		{Name: "give", ChatOnly: true, Section: section, Personal: true, Funded: true, New: command.New[give]},
		{Name: "stats", Section: section, Personal: true, Harmless: true, New: command.New[stats]},
		{Name: "history", Section: section, Private: true, Personal: true, Harmless: true, New: command.New[history]},
		{Name: "forget", ChatOnly: true, Section: section, Private: true, Personal: true, Anywhere: true, New: command.New[forget]},
		{Name: "cashier", Section: section, Private: true, Anywhere: true, New: command.New[cashier]},
		{Name: "grant", Section: command.AdminSection, Admin: true, New: command.New[grant]},
		{Name: "take", Section: command.AdminSection, Admin: true, New: command.New[take]},
		{Name: "reset", Section: command.AdminSection, Admin: true, New: command.New[reset]},
	}
}

// lookup is embedded in the handler of a command that shows the asker's records, or another player's.
type lookup struct{ who people.Person }

func (l *lookup) Args(command.Env) arg.List { return l.who.Optional() }

// owner returns whose records are wanted.
func (l *lookup) owner(c *command.Call) (games.Player, error) {
	person, err := l.who.OrAsker(c)
	id := games.Player(person.ID)
	if err == nil && id != c.Player && !c.Wallets.Of(id).Exists() {
		err = noWallet(person)
	}
	return id, err
}

func noWallet(person chat.User) error {
	return text.Refuse("wallet.none", text.Name("name", state.DisplayName(person)))
}

type balance struct{ lookup }

func (b *balance) Run(c *command.Call) (command.Outcome, error) {
	id, err := b.owner(c)
	if err != nil {
		return command.Outcome{}, err
	}
	player, lines := c.Wallets.Of(id), c.Lines()
	key := text.Either(player.Staked > 0, "wallet.staked", "wallet.balance")
	if id != c.Player {
		key = text.Either(player.Staked > 0, "wallet.their-staked", "wallet.their-balance")
	}
	lines.Say(key, text.Name("name", player.Name), text.Var("balance", player.Balance), text.Var("staked", player.Staked))
	if player.ResetDue {
		lines.Say("wallet.reset-due", text.Name("name", player.Name))
	}
	if player.Banned {
		lines.Say("ban.noted", text.Name("name", player.Name))
	}
	return c.Answer(lines.String()), nil
}

// cashier answers whoever asks to buy chips, cash them out or have a rebate.
type cashier struct{ words parse.Word }

func (k *cashier) Args(command.Env) arg.List {
	return arg.List{arg.Text("words", &k.words).At(arg.Rest).Hide()}
}

func (k *cashier) Run(c *command.Call) (command.Outcome, error) {
	if c.Overheard && k.words.Text != "" && !c.Reader.IsFigure(k.words) {
		return command.Outcome{}, command.ErrTalk
	}
	return c.Say("wallet.play-money"), nil
}
