package command

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// What words mean depends on the speaker's language and the group's, which only the store knows. So a request is matched
// twice: first in any language, to drop ordinary talk and to learn what to fetch, and then in the transaction, for good.

// readers yields the default reader, and then that of each language which it does not understand.
func (t *Table) readers() iter.Seq[*parse.Reader] {
	return func(yield func(*parse.Reader) bool) {
		if !yield(t.reader) {
			return
		}
		for _, lang := range t.reader.Languages {
			if !lang.Everywhere && !yield(t.reader.For(lang, lang)) {
				return
			}
		}
	}
}

// guess matches a line in the first language in which it names a command.
func (t *Table) guess(request *chat.Request, line string) (unknown *Invocation) {
	for reader := range t.readers() {
		inv := t.match(request, line, reader)
		if inv != nil && inv.named != nil || request.Event == chat.Pressed {
			return inv
		}
		if unknown == nil {
			unknown = inv
		}
	}
	return unknown
}

// mightAskAdmin reports whether the line is, in any language, a command that asks if the user is an admin.
func (inv *Invocation) mightAskAdmin() bool {
	// A command's own name means it in every language, and most play is typed so.
	if inv.spelledOut && len(inv.named.Subs) == 0 {
		return false
	}
	for reader := range inv.table.readers() {
		if reader == inv.reader {
			continue
		}
		if other := inv.table.match(inv.asked, inv.line, reader); other != nil && other.asksAdmin() {
			return true
		}
	}
	return false
}

// heardIn returns the invocation as a community understands it, or nil if it is only talk there.
func (inv *Invocation) heardIn(tx *state.Tx) *Invocation {
	request := inv.request
	pressed := request.Event == chat.Pressed
	// The bot wrote a button's data, so that is read alike in every language. A form's fields are a person's own words.
	if pressed && len(request.Options) == 0 {
		return inv
	}
	reader := inv.reader.For(bank.In(tx).LangOf(games.Player(request.User.ID), request.Locale), tx.Lang())
	if pressed || reader == inv.reader {
		same := *inv
		same.reader = reader
		return &same
	}
	heard := inv.table.match(inv.asked, inv.line, reader)
	if heard != nil {
		heard.request, heard.home = request, inv.home
	}
	return heard
}

// senses looks a word up among some meanings, as a text.Lexicon does.
type senses func(topic text.Topic, word string, fits func(meaning string) bool) []string

// named returns the commands that a word may name. A command's own name means it in every language.
func named(entries []*Entry, word string, lookUp senses) (found []*Entry) {
	if at := slices.IndexFunc(entries, func(entry *Entry) bool { return entry.Name == word }); at >= 0 {
		return entries[at : at+1]
	}
	place := func(path string) int {
		return slices.IndexFunc(entries, func(entry *Entry) bool { return entry.Path == path })
	}
	for _, path := range lookUp(aliasTopic, word, func(path string) bool { return place(path) >= 0 }) {
		found = append(found, entries[place(path)])
	}
	return found
}

// only returns the command that was found, or nil if there were none or several.
func only(found []*Entry) *Entry {
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// Find returns the command that a word names for the asker, or nil. It may be in any language, as it may after a slash.
func (c *Call) Find(entries []*Entry, word string) *Entry { return findInAny(c.Reader, entries, word) }

func findInAny(reader *parse.Reader, entries []*Entry, word string) *Entry {
	if found := named(entries, word, reader.Senses); found != nil {
		return only(found)
	}
	return only(named(entries, word, reader.ForeignSenses))
}

// findForeign takes a command that is named in a language which is not otherwise understood here.
func (inv *Invocation) findForeign() bool {
	entry := findInAny(inv.reader, inv.table.Entries, parse.Unpunctuated(inv.args[0].Text))
	if entry == nil || inv.args[0].Key != "" {
		return false
	}
	inv.takeBy(entry, func(word string) *Entry { return findInAny(inv.reader, entry.Subs, word) })
	return true
}

// phraseTopic has the words that stand for a whole command line.
const phraseTopic text.Topic = "phrase"

// linesFor returns the command lines that the whole of a text may stand for as a phrase. If one of the speaker's and the
// group's languages has it as a command's name instead, that is among them too.
func (inv *Invocation) linesFor(phrase string) []string {
	reader := inv.reader
	// A menu sends a command's own name, which must not be taken for some language's phrase.
	if inv.slashed && slices.ContainsFunc(inv.table.Entries, func(entry *Entry) bool { return entry.Name == phrase }) {
		reader = inv.table.reader
	}
	lines := reader.Vocabulary(phraseTopic).Senses(phrase)
	if lines == nil {
		return nil
	}
	entry, owners := inv.find(inv.table.Entries, phrase), reader.Owners(phraseTopic, phrase)
	isRival := func(lang *text.Language) bool { return !slices.Contains(owners, lang) }
	switch {
	case entry == nil, slices.Contains(lines, entry.Name), !slices.ContainsFunc(reader.Owners(aliasTopic, phrase), isRival):
		return lines
	case len(owners) == 0:
		return nil
	default:
		return append(slices.Clip(lines), entry.Name)
	}
}

// findDisputed reports whether the words name two commands, and makes the problem a question.
func (inv *Invocation) findDisputed() bool {
	typed, _ := inv.words()
	lines := inv.linesFor(parse.Unpunctuated(typed.Text))
	if len(lines) < 2 {
		typed = inv.args[0].Word
		lines = format.Each(named(inv.table.Entries, parse.Unpunctuated(typed.Text), inv.reader.Senses), (*Entry).Line)
	}
	if len(lines) < 2 {
		return false
	}
	inv.problem = text.Refuse("command.which", text.Word(typed.Raw), text.Var("first", lines[0]), text.Var("second", lines[1]))
	return true
}

// disputedWord returns a word among the arguments that the speaker's language and the group's disagree on, if either
// language alone could read them all. Otherwise it returns "".
func (inv *Invocation) disputedWord(c *Call) string {
	reader := inv.reader
	var typed []string
	for _, arg := range inv.args {
		typed = append(typed, arg.Key, arg.Text)
	}
	for _, field := range inv.request.Options {
		typed = append(typed, parse.NewWord(field.Value).Text)
	}
	// A word that touches a figure is a multiplier, and the figure is asked about as a whole.
	words := strings.FieldsFunc(strings.Join(typed, " "), func(r rune) bool { return !unicode.IsLetter(r) })
	at := slices.IndexFunc(words, func(word string) bool { return reader.IsDisputed(word) && !reader.IsMultiplier(word) })
	reads := func(lang *text.Language) bool {
		_, err := inv.command().New().Args(c.Env).Parse(reader.For(lang, lang), inv.args, inv.request.Options)
		return err == nil
	}
	if at < 0 || !reads(reader.Speaker) && !reads(reader.Group) {
		return ""
	}
	return words[at]
}
