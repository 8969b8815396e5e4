package command

import (
	"errors"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/calendar"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/format"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Facts are what the bot knows about a request beyond its words.
type Facts struct {
	Admin bool
	// Unlimited turns off the guard against double taps, for scripts. The live page has a guard of its own.
	Unlimited bool
	// Stale and Crowded are as in dealer.Asker.
	Stale, Crowded bool
	// Forms is as in chat.Limits.
	Forms bool
	// Member is the platform's answer, after a run that ended in an Unverified.
	Member *chat.User
	// Prepared says that a run has ended in an Unprepared, whose work has been done.
	Prepared bool
	// Linker is the platform, if it is one.
	Linker chat.Linker
}

// Unprepared asks for a command to be run again after some work, which is too slow for a transaction.
type Unprepared struct{ Prepare func() }

func (*Unprepared) Error() string { return "something slow must be done first" }

// Unverified asks for a command to be run again, once the platform has said what a member is called now.
type Unverified struct{ UserID string }

func (*Unverified) Error() string { return "a member's name must be checked" }

// doubleTap is how soon a repeat of a button is taken for a slip of the thumb.
const doubleTap = 700 * time.Millisecond

// Run carries the command out. A refusal is an Outcome, with the transaction rolled back. An error is a fault,
// or ErrTalk.
func (inv *Invocation) Run(tx *state.Tx, facts Facts) (Outcome, error) {
	request := inv.request
	if inv.isStranger(tx) {
		return Outcome{}, ErrStranger
	}
	tx.CreateCommunity(request.Locale)
	player := tx.Wallets().Of(games.Player(request.User.ID))
	guarded := request.Event == chat.Pressed && !facts.Unlimited && !request.Live
	if last := player.LastPress; guarded && last.Data == request.Text && tx.Now < last.At.Add(doubleTap) {
		return Outcome{Reply: chat.Reply{Kind: chat.Receipt, Message: chat.Message{Text: last.Receipt}}}, nil
	}
	if request.Position != 0 || request.Latest != "" {
		outbox.Scrolled(tx, request)
	}
	outcome, err := inv.run(tx, facts)
	if refusal, ok := errors.AsType[*games.Refusal](err); ok {
		err = explain(refusal)
	}
	if problem, ok := errors.AsType[*text.Problem](err); ok {
		mistyped, _ := errors.AsType[*arg.Error](err)
		if !inv.deservesRefusal(mistyped != nil) {
			return Outcome{}, ErrTalk
		}
		tx.Rollback()
		tx.CreateCommunity(request.Locale)
		if facts.Stale {
			return inv.excuse(tx), nil
		}
		return Outcome{Reply: inv.refusal(tx.Lang(), problem, mistyped)}, nil
	}
	if outcome.Reply.Kind == chat.Refusal && !inv.deservesRefusal(false) {
		return Outcome{}, ErrTalk
	}
	outcome.Reply.InPlace = inv.button.TurnsPage() && !outcome.Reply.Kind.Failed()
	if guarded && player.Exists() && outcome.acted {
		player.LastPress = state.Press{Data: request.Text, At: tx.Now, Receipt: outcome.Reply.Text}
	}
	return outcome, err
}

// excuse refuses a stale request. One notice in the chat covers all that were made before it.
func (inv *Invocation) excuse(tx *state.Tx) Outcome {
	request := inv.request
	if request.Respond != nil {
		return Outcome{Reply: chat.Reply{Kind: chat.Refusal, Message: chat.Message{Text: tx.Lang().Say("command.stale")}}}
	}
	if box := tx.Outbox(request.Place.Chat); box.Excused < state.At(request.Sent) {
		box.Excused = tx.Now
		outbox.Announce(tx, request.Place, outbox.Letter{Message: chat.Message{Text: tx.Lang().Say("command.stale-all")}})
	}
	return Outcome{}
}

func (inv *Invocation) run(tx *state.Tx, facts Facts) (Outcome, error) {
	denial := inv.permit(tx, facts)
	if inv.overheard != nil && (denial != nil || !inv.isHeard(tx)) {
		return Outcome{}, ErrTalk
	}
	if denial != nil {
		return Outcome{}, denial
	}
	command := inv.command()
	if command.New == nil {
		return Outcome{}, inv.needsSubcommand()
	}
	c := inv.newCall(tx, facts)
	// Opening a wallet that exists brings its owner's name up to date.
	if command.Funded || c.Wallet().Exists() {
		c.Wallets.Open(inv.request.User)
	}
	// A return may go unreported. A press is no sign of one, since old buttons work for someone who has left.
	if c.Wallet().Departed && inv.request.Event == chat.Typed {
		c.Boards.SetDeparted(c.Player, false)
	}
	if err := inv.strayBet(c); err != nil {
		return Outcome{}, err
	}
	handler, err := inv.readArgs(c, inv.args, inv.request.Options)
	if err != nil {
		typed, form := handler.Args(c.Env).Spill(inv.args, inv.request.Options)
		if spilled, again := inv.readArgs(c, typed, form); again == nil {
			handler, err = spilled, nil
		}
	}
	if err != nil {
		return Outcome{}, err
	}
	return handler.Run(c)
}

// readArgs returns a new handler with its arguments filled in.
func (inv *Invocation) readArgs(c *Call, typed []parse.Arg, form []chat.Filled) (handler Handler, err error) {
	handler = inv.command().New()
	declared := handler.Args(c.Env)
	c.Given, err = declared.Parse(c.Reader, typed, form)
	if err != nil && inv.mistypedSubcommand(declared) {
		err = inv.needsSubcommand()
	}
	return handler, err
}

func (inv *Invocation) permit(tx *state.Tx, facts Facts) error {
	switch command, request := inv.command(), inv.request; {
	case inv.problem != nil:
		return inv.problem
	case request.Live && tx.Wallets().ShutOut(games.Player(request.User.ID)):
		return text.Refuse("live.shut-out")
	case request.Live && command.ChatOnly:
		return text.Refuse("live.chat-only")
	case command.Admin && !facts.Admin:
		return text.Refuse("command.admin")
	case command.Personal && request.User.Shared:
		return text.Refuse("command.anonymous")
	case !command.Anywhere && inv.home == "" && !tx.Settings().Allows(request.Place, request.Parent):
		return text.Refuse("command.channel")
	case !command.Anywhere && !command.Harmless && !command.Admin && tx.Wallets().Banned(games.Player(request.User.ID)):
		return text.Refuse("ban.refusal")
	default:
		return nil
	}
}

func (inv *Invocation) newCall(tx *state.Tx, facts Facts) *Call {
	asker := dealer.Asker{Button: inv.button, Stale: facts.Stale, MayPost: inv.request.MayPost, Live: inv.request.Live}
	// The live page does not wait in the platform's queue.
	asker.Crowded = facts.Crowded && !asker.Live
	c := &Call{
		Member:    facts.Member,
		Overheard: inv.overheard != nil,
		Forms:     facts.Forms,
		TurnsPage: inv.button.TurnsPage(),
		Casual:    inv.unnamed || inv.remarked || inv.overheard != nil,
		Env:       Env{Settings: tx.Settings(), Games: tx.Games, InShell: inv.request.Shell != nil},
		Request:   inv.request,
		Player:    games.Player(inv.request.User.ID),
		Admin:     facts.Admin,
		Now:       tx.Now,
		Source:    tx.Source,
		Reader:    inv.table.reader,
		Commands:  inv.table,
		Tables:    dealer.At(tx, inv.request.Place, asker),
		Wallets:   tx.Wallets(),
		Boards:    standings.Of(tx),
		Calendar:  calendar.Of(tx),
		Records:   tx.Records(),
		Door:      tx.Door,
		Prepared:  facts.Prepared,
		home:      inv.home,
		linker:    facts.Linker,
	}
	if inv.command().Private {
		c.kind = chat.Private
	}
	return c
}

// mistypedSubcommand reports whether a default subcommand was run on a first word that means nothing to it.
func (inv *Invocation) mistypedSubcommand(declared arg.List) bool {
	if inv.command() == inv.named || len(inv.args) == 0 || inv.args[0].Key != "" {
		return false
	}
	return !slices.ContainsFunc(declared, func(spec arg.Spec) bool {
		return spec.Recognizes != nil && spec.Recognizes(inv.table.reader, inv.args[0].Word)
	})
}

func (inv *Invocation) needsSubcommand() error {
	names := format.Join(inv.named.Subs, ", ", func(sub *Entry) string { return sub.Name })
	return arg.Blame("", text.Refuse("input.subcommand", text.Var("choices", names)))
}

// refusal explains a problem, with an example of the command if it was mistyped.
func (inv *Invocation) refusal(lang *text.Language, problem *text.Problem, mistyped *arg.Error) chat.Reply {
	reason := problem.In(lang)
	if mistyped != nil {
		reason += "\n" + lang.Say("command.example", text.Var("example", inv.example(lang, mistyped.Name)))
	}
	return chat.Reply{Kind: chat.Refusal, Message: chat.Message{Text: reason}}
}

// example returns the one that shows an argument, or else the first.
func (inv *Invocation) example(lang *text.Language, argument string) string {
	inShell := inv.request.Shell != nil
	examples := inv.named.Examples(lang, inShell)
	at := slices.IndexFunc(examples, func(e text.Example) bool { return argument != "" && e.Shows == argument })
	line := examples[max(at, 0)].Line
	if inShell {
		return "croupier " + line[1:]
	}
	return line
}

func explain(refusal *games.Refusal) error {
	switch refusal.Reason {
	case games.ShortOfChips:
		return text.Refuse("refusal.short", text.Var("need", refusal.Need), text.Var("have", refusal.Have))
	case games.BelowMinimum:
		return text.Refuse("refusal.minimum", text.Var("chips", refusal.Need))
	case games.TableFull:
		return text.Refuse("refusal.full", text.Count(refusal.Seats))
	default:
		return text.Refuse("refusal." + text.Key(refusal.Reason))
	}
}
