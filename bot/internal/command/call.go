package command

import (
	"context"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/calendar"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/cards"
)

// Call is what a handler is given: who asks and where, and the parts of the community that it may use.
type Call struct {
	Env
	Request *chat.Request
	// Player is the asker's id. Admin is known only to a command that is Admin or AsksAdmin.
	Player games.Player
	Admin  bool
	// Member is set when the command is run again after it returned an Unverified.
	Member *chat.User
	// Overheard says that the text had no slash and was said to the whole group.
	Overheard bool
	// Casual says that it was no plain command, and so may stake only an amount that it names.
	Casual bool
	// Forms says that the platform has commands filled in and not typed. TurnsPage says that a menu was pressed.
	Forms, TurnsPage bool
	// Given names the arguments that were given.
	Given  arg.Given
	Now    state.Instant
	Source cards.Source
	// Reader reads words in any language, and has the languages.
	Reader   *parse.Reader
	Commands *Table

	Tables   dealer.Channel
	Wallets  state.Wallets
	Boards   standings.Boards
	Calendar calendar.Calendar
	Records  state.Records
	// Door is nil unless the live page is on.
	Door chat.Door

	// Prepared says that the command is being run again after it returned an Unprepared.
	Prepared bool

	home   string
	linker chat.Linker
	// kind says whom this command's answers are for.
	kind chat.Kind
}

// Outcome is how a command is answered. One of Reply and Work is set.
type Outcome struct {
	Reply chat.Reply
	// Sheet, if set, is drawn as the Reply's picture once the transaction has ended.
	Sheet *scene.Sheet
	// Work makes the reply once the transaction has ended. An error that is a text.Problem is shown to the user.
	Work   func(ctx context.Context, pictures bool) (chat.Reply, error)
	Effort Effort

	// acted says that something was done which a double tap must not do again.
	acted bool
}

// Effort is how long work may take.
type Effort int

// The efforts.
const (
	// Moderate work takes up to a second.
	Moderate Effort = iota
	// Brief work is awaited by a player whose clock is running.
	Brief
	// Long work takes seconds. Its user is told that it has started, or is queued.
	Long
)

// Lang returns the community's language.
func (c *Call) Lang() *text.Language { return c.Reader.Language(c.Settings.Language) }

// Lines starts a text in the community's language.
func (c *Call) Lines() *text.Lines { return &text.Lines{Lang: c.Lang()} }

// Wallet returns the asker's record, which exists if the command is Funded.
func (c *Call) Wallet() *state.Player { return c.Wallets.Of(c.Player) }

// Answer replies with some text and rows of buttons.
func (c *Call) Answer(words string, buttons ...[]chat.Button) Outcome {
	return Outcome{Reply: chat.Reply{Kind: c.kind, Message: chat.Message{Text: words, Buttons: buttons}}}
}

// Say replies with one message.
func (c *Call) Say(key text.Key, args ...text.Arg) Outcome {
	return c.Answer(c.Lang().Say(key, args...))
}

// Receipt confirms an action that the table's redraw shows too.
func (c *Call) Receipt(key text.Key, args ...text.Arg) Outcome {
	outcome := c.Say(key, args...).As(chat.Receipt)
	outcome.acted = true
	return outcome
}

// As returns the outcome with its reply meant for someone else.
func (o Outcome) As(kind chat.Kind) Outcome {
	o.Reply.Kind = kind
	return o
}

// Staking returns the receipt of a bet, which is shown even to someone who pressed a button.
func (o Outcome) Staking() Outcome {
	o.Reply.Stakes = true
	return o
}

// Pictured returns an answer with a sheet for its picture, unless the community has turned those off.
func (c *Call) Pictured(answer Outcome, sheet *scene.Sheet) Outcome {
	if !c.Settings.TextTables {
		answer.Sheet = sheet
	}
	return answer
}
