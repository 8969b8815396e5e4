package command

import (
	"context"
	"encoding/json"

	"croupier/bot/chat"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
)

// Context is what the bot knows about a request beyond its words.
type Context struct {
	Admin bool
	// Unlimited turns off the guard against double taps, for scripts.
	Unlimited bool
}

// Outcome is a reply, or work that will make one outside the transaction.
type Outcome struct {
	Reply chat.Reply
	Work  Work
	// Long marks work that takes seconds. Its user is told that it has started, or is queued.
	Long bool
}

// Work must not touch the transaction. An error that is a text.Problem is shown to the user.
type Work func(context.Context) (chat.Reply, error)

// Call is one run of a command.
type Call struct {
	*state.Tx
	Context
	Outcome
	Request *chat.Request

	command *command
	args    parse.Args
	button  parse.Button
}

func (c *Call) id() games.Player { return games.Player(c.Request.User.ID) }

func (c *Call) wallet() *state.Player { return c.Player(c.id()) }

func (c *Call) table(slot state.Slot) *state.Table { return c.Table(c.Request.Place, slot) }

func (c *Call) lines() *view.Lines { return &view.Lines{Lang: c.Lang()} }

// kind returns whom this command's answers are for.
func (c *Call) kind() chat.Kind {
	if c.command.has(private) {
		return chat.Private
	}
	return chat.Public
}

func (c *Call) answer(words string, buttons ...[]chat.Button) error {
	c.Reply = chat.Reply{Kind: c.kind(), Message: chat.Message{Text: words, Buttons: buttons}}
	return nil
}

func (c *Call) say(key text.Key, args ...any) error { return c.answer(c.Lang().Say(key, args...)) }

func (c *Call) receipt(key text.Key, args ...any) error {
	c.Reply = chat.Reply{Kind: chat.Receipt, Message: chat.Message{Text: c.Lang().Say(key, args...)}}
	return nil
}

// report is an answer being made by slow work.
type report struct {
	view.Lines
	reply chat.Reply
	// wantsPicture is false when a picture would be thrown away.
	wantsPicture bool
}

func (r *report) draw(picture func() []byte) {
	if r.wantsPicture {
		r.reply.Picture = picture()
	}
}

// figures attaches the typed result that the shell prints as JSON.
func figures[T any](r *report, data T) (err error) {
	r.reply.Data, err = json.Marshal(data)
	return err
}

// later has the rest of the command done outside the transaction, on copies of what it needs.
func (c *Call) later(work func(context.Context, *report) error) error {
	r := &report{Lines: view.Lines{Lang: c.Lang()}, reply: chat.Reply{Kind: c.kind()}, wantsPicture: c.Request.Shell == nil || c.Request.Shell.Picture}
	c.Work = func(ctx context.Context) (chat.Reply, error) {
		err := work(ctx, r)
		r.reply.Text = r.String()
		return r.reply, err
	}
	return nil
}

// rules returns the community's settings with any of a game's rules that the arguments override.
func (c *Call) rules(game settings.Game) (settings.Settings, error) {
	own := *c.Settings()
	err := own.RuleFields(game).Take(&c.args)
	return own, err
}

// number takes an option that is a whole number, or returns its default.
func (c *Call) number(name string, fallback, least, most int64) (int64, error) {
	if word, given := c.args.Option(name); given {
		return parse.Int(word, name, least, most)
	}
	return fallback, nil
}

func (c *Call) pickGame() (settings.Game, bool) { return parse.Pick(&c.args, settings.GameNames) }

func needsSubcommand(c *Call) error {
	return text.Refuse("input.subcommand", view.Join(c.command.subs, ", ", func(sub *command) string { return sub.name }))
}
