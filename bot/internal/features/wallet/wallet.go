// Package wallet is a player's chips and records: balances, gifts, grants, history, breaks, and deleting it all.
package wallet

import (
	"embed"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
	"croupier/games"
)

//go:embed words
var words embed.FS

// Module is the commands about one player's chips and records.
var Module = module.Module{
	Words: words,
	Hooks: []state.Hook{state.On(tellFreeChips), state.On(offerFreeChips), badges.Declare(streakBadges...)},
	Commands: []command.Spec{
		{Name: "balance", Section: command.ChipsSection, Private: true, Who: command.WalletHolder, Open: command.ToBanned, View: command.Serves, New: people.LookUp(balance)},
		{Name: "daily", Section: command.ChipsSection, Private: true, Who: command.WalletHolder, View: command.Serves, New: command.Plain(daily)},
		{Name: "give", Section: command.ChipsSection, Who: command.WalletHolder, New: command.New[give]},
		{Name: "stats", Section: command.ChipsSection, Who: command.Person, Open: command.ToBanned, View: command.Serves, New: people.LookUp(stats)},
		{Name: "history", Section: command.ChipsSection, Private: true, Who: command.Person, Open: command.ToBanned, View: command.Serves, New: command.New[history]},
		{Name: "break", Section: command.ChipsSection, Private: true, Who: command.WalletHolder, Open: command.Always, View: command.Serves, New: command.New[takeBreak]},
		{Name: "forget", Section: command.ChipsSection, Private: true, Who: command.Person, Open: command.Always, New: command.New[forget]},
		{Name: "cashier", Section: command.ChipsSection, Private: true, Open: command.Always, Form: command.NoForm, New: command.New[cashier]},
		{Name: "grant", Section: command.AdminSection, Who: command.Admin, New: command.New[grant]},
		{Name: "take", Section: command.AdminSection, Who: command.Admin, New: command.New[take]},
		{Name: "reset", Section: command.AdminSection, Who: command.Admin, New: people.About(reset)},
	},
}

// Seizing is fired before an admin takes a player's chips or resets them. A module that holds some of those chips, and
// has not staked them, gives them back.
type Seizing struct{ Player games.Player }

// recipient returns the wallet of a person who can hold that many more chips.
func recipient(c *command.Call, person chat.User, chips games.Chips) (*bank.Player, error) {
	if person.Shared {
		return nil, text.Refuse("give.shared")
	}
	wallet := c.Wallets.Open(person)
	if wallet.ResetDue {
		return nil, refuseUntilReset(wallet)
	}
	if wallet.Worth()+chips > games.MaxChips {
		return nil, text.Refuse("give.full", text.Var("most", games.MaxChips))
	}
	return wallet, nil
}

// refuseUntilReset refuses to move chips in or out of a wallet that is about to be reset.
func refuseUntilReset(wallet *bank.Player) error {
	return text.Refuse("wallet.reset-due", text.Name("name", wallet.Name))
}

// logChips records what the asker has done to a person's chips.
func logChips(c *command.Call, deed actlog.Deed, person chat.User, chips games.Chips) {
	log := actlog.Of(c.Tx)
	log.Add(c.Request.User, actlog.Act{Deed: deed, To: log.Party(person), Chips: chips})
}
