package command

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/cards"
)

// Call is what a handler is given: who asks and where, and the parts of the community that it may use.
type Call struct {
	Env
	Facts
	Request *chat.Request
	// Player is the asker's id.
	Player games.Player
	// Overheard says that the text had no slash and was said to the whole group.
	Overheard bool
	// Casual says that the text was overheard, a remark, or a bet with no command. It may stake only what it names.
	Casual bool
	// TurnsPage says that a menu was pressed.
	TurnsPage bool
	// Given names the arguments that were given.
	Given  arg.Given
	Now    state.Instant
	Source cards.Source
	// Reader reads the asker's and the community's words, and has all the languages.
	Reader   *parse.Reader
	Commands *Table

	// Tx is the transaction, of which Tables and Wallets are the parts that most commands need.
	Tx      *state.Tx
	Tables  dealer.Channel
	Wallets bank.Wallets
	// Door is nil unless the live page is on.
	Door chat.Door

	// Price is the most that a pressed button said that it would take.
	Price games.Chips

	asker dealer.Asker
	// view and home are as in an Invocation, and viewed is the view's table that the answer must show.
	view, home string
	viewed     *tables.Table
	// unchecked is a member whom the platform must be asked about.
	unchecked string
	// kind says whom this command's answers are for.
	kind chat.Kind
	// audience decides the language.
	audience audience
}

// Lines starts a text in the answer's language.
func (c *Call) Lines() *text.Lines { return &text.Lines{Lang: c.Lang()} }

// Wallet returns the asker's record, which exists if the command is for a WalletHolder.
func (c *Call) Wallet() *bank.Player { return c.Wallets.Of(c.Player) }

// MayOrganise refuses to let a member start something for the whole channel, where only admins may. The command must
// check for an admin.
func (c *Call) MayOrganise() error {
	if c.Settings.Roles.AdminsOrganise && !c.Admin {
		return text.Refuse("settings.organisers-only")
	}
	return nil
}

// Member returns someone as the platform knows them now. The first run gets a blank and is undone, whatever it returns,
// so that the platform can be asked.
func (c *Call) Member(id string) chat.User {
	if c.Checked == nil {
		c.unchecked = id
		return chat.User{}
	}
	return *c.Checked
}

func (inv *Invocation) newCall(tx *state.Tx, facts Facts) *Call {
	request := inv.request
	asker := dealer.Asker{
		Button:  inv.button,
		Stale:   facts.Stale,
		MayPost: request.MayPost,
		Live:    request.Live,
		// The live page does not wait in the platform's queue.
		Crowded: facts.Crowded && !request.Live,
	}
	c := &Call{
		Env:       Env{Settings: tx.Settings(), Games: tx.Games, Languages: tx.Catalog.Languages, InShell: request.Shell != nil, InForm: request.Form != 0},
		Request:   request,
		Player:    games.Player(request.User.ID),
		Facts:     facts,
		Overheard: inv.overheard != nil,
		Casual:    inv.unnamed || inv.remarked || inv.overheard != nil,
		TurnsPage: inv.button.TurnsPage(),
		Now:       tx.Now,
		Source:    tx.Source,
		Reader:    inv.reader,
		Commands:  inv.table,
		Tables:    dealer.At(tx, request.Place, asker),
		Wallets:   bank.In(tx),
		Tx:        tx,
		Door:      tx.Door,
		Price:     inv.button.Price,
		asker:     asker,
		home:      inv.home,
		audience:  inv.expectedAudience(),
	}
	if view := inv.viewFor(c); view != "" {
		c.EnterView(view)
	}
	if inv.command().Private {
		c.kind = chat.Private
	}
	return c
}
