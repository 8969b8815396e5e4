package command

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"croupier/bot/chat"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
)

// Invocation is a request matched to its command. Matching needs no store.
type Invocation struct {
	table   *Table
	request *chat.Request
	button  parse.Button
	// named is the command that was typed. It is nil if there is no such command.
	named *Entry
	// args are what was typed after the command's name.
	args []parse.Arg
	// problem is what is wrong with the request as a whole.
	problem error
	// tentative marks overheard text that might be only chatter, and so gets no refusal.
	tentative bool
}

// Match returns nil for text that is not meant for the bot.
func (t *Table) Match(request *chat.Request) *Invocation {
	inv := &Invocation{table: t, request: request}
	line := request.Text
	if request.Event == chat.Pressed {
		button, ok := parse.ReadButton(line)
		if !ok || button.Table != "" && !t.schema.HasSlot(state.Slot(button.Table)) {
			inv.problem = text.Refuse("button.unknown")
			return inv
		}
		inv.button = button
		line = "/" + button.Command
	}
	tooLong := length(line, request.Options) > parse.MaxLength
	if tooLong {
		line = markup.Clip(line, 40)
	}
	inv.args = parse.Split(line)
	if len(inv.args) == 0 || !inv.resolve() {
		return nil
	}
	if tooLong {
		inv.problem = text.Refuse("command.too-long", text.Count(parse.MaxLength))
	}
	return inv
}

func length(line string, options []chat.Filled) int {
	total := utf8.RuneCountInString(line)
	for _, option := range options {
		total += utf8.RuneCountInString(option.Value)
	}
	return total
}

// resolve takes the command's name from the arguments, and reports whether the text calls for any answer.
func (inv *Invocation) resolve() bool {
	first, request := inv.args[0], inv.request
	name, slashed := strings.CutPrefix(first.Text, "/")
	name, _, _ = strings.Cut(name, "@")
	inv.args[0].Word = parse.NewWord(name)
	addressed := request.Addressed || request.Event == chat.Pressed
	if (slashed || addressed) && first.Key == "" && inv.findNamed() {
		return true
	}
	if inv.findUnnamed(addressed) {
		// Plain ASCII that reads as a bet may as well be a product's name.
		inv.tentative = !addressed && len(request.Text) == utf8.RuneCountInString(request.Text)
		return true
	}
	inv.problem = text.Refuse("command.unknown", text.Word(first.Raw))
	return addressed && (slashed || request.Private)
}

// joinedArgument matches a name typed without a space before its number, as in "deal100" or "grabx4".
var joinedArgument = regexp.MustCompile(`^(\D+?)([x×]?\d.*)$`)

func withoutPunctuation(word string) string { return strings.TrimRight(word, "!.。~") }

func (inv *Invocation) findNamed() bool {
	if words := parse.Bare(inv.args); len(words) == len(inv.args) {
		phrase := withoutPunctuation(parse.Join(words).Text)
		if line := inv.table.reader.Vocabulary("phrase").Meaning(phrase); line != "" {
			inv.args = parse.Split(line)
		}
	}
	name := withoutPunctuation(inv.args[0].Text)
	parts := joinedArgument.FindStringSubmatch(name)
	switch entries := inv.table.Entries; {
	case Find(entries, name) != nil:
		inv.named = Find(entries, name)
		inv.args = inv.args[1:]
	case parts != nil && Find(entries, parts[1]) != nil:
		inv.named = Find(entries, parts[1])
		inv.args[0].Word = parse.NewWord(parts[2])
	default:
		return false
	}
	if len(inv.args) > 0 && inv.args[0].Key == "" {
		if sub := Find(inv.named.Subs, inv.args[0].Text); sub != nil {
			inv.named = sub
			inv.args = inv.args[1:]
		}
	}
	return true
}

func (inv *Invocation) findUnnamed(addressed bool) bool {
	words := parse.Bare(inv.args)
	if len(words) < len(inv.args) && !addressed {
		return false
	}
	for _, entry := range inv.table.Entries {
		if entry.Unnamed != nil && entry.Unnamed(inv.table.reader, parse.Join(words), addressed) {
			inv.named = entry
			return true
		}
	}
	return false
}

// command returns the command to run, which for a parent is its default subcommand, if it has one.
func (inv *Invocation) command() *Entry {
	if inv.named != nil && inv.named.defaultSub() != nil {
		return inv.named.defaultSub()
	}
	return inv.named
}

// Name returns the command's path, for logs and metrics.
func (inv *Invocation) Name() string {
	if inv.named == nil {
		return "unknown"
	}
	return inv.named.Path
}

// AsksAdmin reports whether Run needs to know if the user is an admin.
func (inv *Invocation) AsksAdmin() bool {
	command := inv.command()
	return command != nil && (command.Admin || command.AsksAdmin)
}

// Keys returns the records that the command is likely to need, so that one round trip can read them.
func (inv *Invocation) Keys() []string {
	request, schema := inv.request, inv.table.schema
	keys := slices.Concat(
		schema.PlaceKeys(request.Place),
		schema.PlayerKeys(games.Player(request.User.ID)),
		state.UserKeys(request.Place.Community, request.User),
	)
	if request.Target != nil {
		keys = append(keys, state.UserKeys(request.Place.Community, *request.Target)...)
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}
