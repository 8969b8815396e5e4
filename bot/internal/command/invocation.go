package command

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"croupier/bot/chat"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
)

// Invocation is a request matched to its command, which takes no store.
type Invocation struct {
	request *chat.Request
	command *command
	args    parse.Args
	button  parse.Button
	// problem is what is wrong with the request as a whole.
	problem error
	// tentative marks overheard text that might be only chatter, and so gets no refusal.
	tentative bool
}

// Match returns nil for text that is not meant for the bot.
func Match(request *chat.Request) *Invocation {
	inv, line := &Invocation{request: request}, request.Text
	if request.Event == chat.Pressed {
		var ok bool
		if inv.button, ok = parse.ReadButton(line); !ok || inv.button.Table != "" && !slices.Contains(state.Slots, state.Slot(inv.button.Table)) {
			inv.problem = text.Refuse("button.unknown")
			return inv
		}
		line = "/" + inv.button.Command
	}
	tooLong := utf8.RuneCountInString(line) > parse.MaxLength
	if tooLong {
		line = markup.Clip(line, 40)
	}
	if inv.args = parse.Split(line); len(inv.args) == 0 || !inv.resolve() {
		return nil
	}
	if tooLong {
		inv.problem = text.Refuse("command.too-long", parse.MaxLength)
	}
	return inv
}

// phrases are what players type, often a button's label, that is not a command's own name.
var phrases = map[string]string{
	"pass": "grab 0", "不抢": "grab 0", "no insurance": "insurance no", "不买保险": "insurance no", "不买": "insurance no",
	"join": "tournament join", "报名": "tournament join", "deal now": "dealnow", "cancel bet": "leave", "my cards": "cards",
}

// joinedArgument matches a name typed without a space before its number, as in 下注100 or 抢庄x4.
var joinedArgument = regexp.MustCompile(`^(\D+?)([x×]?\d.*)$`)

// resolve takes the command's name from the arguments, and reports whether the text calls for any answer.
func (inv *Invocation) resolve() bool {
	first, request := inv.args[0], inv.request
	name, slashed := strings.CutPrefix(first.Text, "/")
	name, _, _ = strings.Cut(name, "@")
	inv.args[0].Word = parse.NewWord(name)
	meant := request.Addressed || request.Event == chat.Pressed
	if (slashed || meant) && first.Key == "" && inv.findCommand() {
		return true
	}
	options := slices.Clone(inv.args)
	words := options.Rest()
	bets, err := parse.Bets(words)
	whole := err == nil && len(options) == 0 && (meant || !slices.ContainsFunc(bets, func(b parse.Bet) bool { return !b.Amount.Given() }))
	if whole || meant && parse.StartsLikeABet(words) {
		inv.command, inv.tentative = find(commands, "baccarat"), !meant && len(request.Text) == utf8.RuneCountInString(request.Text)
		return true
	}
	inv.problem = text.Refuse("command.unknown", first.Quoted())
	return meant && (slashed || request.Private)
}

func (inv *Invocation) findCommand() bool {
	bare := func(word string) string { return strings.TrimRight(word, "!.。~") }
	if words := slices.Clone(inv.args); len(words) <= 2 {
		if phrase := phrases[bare(parse.Join(words.Rest()).Text)]; phrase != "" && len(words) == 0 {
			inv.args = parse.Split(phrase)
		}
	}
	name := bare(inv.args[0].Text)
	if inv.command = find(commands, name); inv.command != nil {
		inv.args = inv.args[1:]
	} else if parts := joinedArgument.FindStringSubmatch(name); parts != nil && find(commands, parts[1]) != nil {
		inv.command, inv.args[0].Word = find(commands, parts[1]), parse.NewWord(parts[2])
	} else {
		return false
	}
	if len(inv.args) > 0 && inv.args[0].Key == "" {
		if sub := find(inv.command.subs, inv.args[0].Text); sub != nil {
			inv.command, inv.args = sub, inv.args[1:]
		}
	}
	return true
}

// Name returns the command's name, for logs and metrics.
func (inv *Invocation) Name() string {
	if inv.command == nil {
		return "unknown"
	}
	return inv.command.path
}

// AsksAdmin reports whether Run needs to know if the user is an admin.
func (inv *Invocation) AsksAdmin() bool {
	return inv.command != nil && inv.command.has(admin|asksAdmin)
}

// Keys returns the records that the command is likely to need, so that one round trip can read them.
func (inv *Invocation) Keys() []string {
	request := inv.request
	keys := append(state.PlaceKeys(request.Place), state.UserKeys(request.Place.Community, request.User)...)
	keys = append(keys, state.HistoryKey(games.Player(request.User.ID)), state.CoachKey(games.Player(request.User.ID)))
	if request.Target != nil {
		keys = append(keys, state.UserKeys(request.Place.Community, *request.Target)...)
	}
	return keys
}

// doubleTap is how soon a repeat of a button is taken for a slip of the thumb.
const doubleTap = 700 * time.Millisecond

// Run carries the command out. A refusal is an Outcome, with the transaction rolled back; an error is a fault.
func (inv *Invocation) Run(tx *state.Tx, context Context) (Outcome, error) {
	c := &Call{Tx: tx, Context: context, Request: inv.request, args: slices.Clone(inv.args), button: inv.button, command: inv.command}
	c.Found(inv.request.Locale)
	player, pressed := c.Player(c.id()), inv.request.Event == chat.Pressed && !context.Unlimited
	if last := player.LastPress; pressed && last.Data == inv.request.Text && tx.Now < last.At.Add(doubleTap) {
		return Outcome{Reply: chat.Reply{Kind: chat.Receipt, Message: chat.Message{Text: last.Receipt}}}, nil
	}
	if inv.request.Position != 0 {
		outbox.Scrolled(tx, inv.request)
	}
	err := inv.run(c)
	if refusal, ok := errors.AsType[*games.Refusal](err); ok {
		err = explain(refusal)
	}
	if problem, ok := errors.AsType[*text.Problem](err); ok {
		tx.Rollback()
		c.Found(inv.request.Locale)
		return Outcome{Reply: inv.refusal(problem, c.Lang())}, nil
	}
	if pressed && player.Exists() && c.Reply.Kind == chat.Receipt {
		player.LastPress = state.Press{Data: inv.request.Text, At: tx.Now, Receipt: c.Reply.Text}
	}
	return c.Outcome, err
}

func (inv *Invocation) run(c *Call) error {
	switch request := inv.request; {
	case inv.problem != nil:
		return inv.problem
	case c.command.has(admin) && !c.Admin:
		return text.Refuse("command.admin")
	case c.command.has(personal) && request.User.Shared:
		return text.Refuse("command.anonymous")
	case !c.command.has(anywhere) && !c.Settings().Allows(request.Place, request.Parent):
		return text.Refuse("command.channel")
	}
	if c.command.has(funded) || c.Player(c.id()).Exists() {
		c.Wallet(c.Request.User)
	}
	if err := c.args.Check(); err != nil {
		return err
	}
	if err := c.command.run(c); err != nil {
		return err
	}
	return c.args.Done()
}

// inputProblems start the keys of the problems that an example helps with.
var inputProblems = []string{"args.", "number.", "amount.", "spot.", "cards.", "input."}

func (inv *Invocation) refusal(problem *text.Problem, lang text.Lang) chat.Reply {
	if inv.tentative {
		return chat.Reply{}
	}
	reason := problem.In(lang)
	if inv.command != nil && inv.command.name != "settings" && slices.ContainsFunc(inputProblems, func(prefix string) bool { return strings.HasPrefix(string(problem.Key), prefix) }) {
		reason += "\n" + lang.Say("command.example", inv.example(problem, lang))
	}
	return chat.Reply{Kind: chat.Refusal, Message: chat.Message{Text: reason}}
}

// example returns a command's first example, or its second, which has cards, for a problem with cards.
func (inv *Invocation) example(problem *text.Problem, lang text.Lang) string {
	examples := inv.command.examples(lang, inv.request.Shell != nil)
	example := examples[0]
	if strings.HasPrefix(string(problem.Key), "cards.") && len(examples) > 1 && inv.request.Shell == nil {
		example = examples[1]
	}
	if inv.request.Shell != nil {
		return "croupier " + example[1:]
	}
	return example
}

func explain(refusal *games.Refusal) error {
	switch refusal.Reason {
	case games.ShortOfChips:
		return text.Refuse("refusal.short", refusal.Need, refusal.Have)
	case games.BelowMinimum:
		return text.Refuse("refusal.minimum", refusal.Need)
	case games.TableFull:
		return text.Refuse("refusal.full", refusal.Seats)
	default:
		return text.Refuse("refusal." + text.Key(refusal.Reason))
	}
}
