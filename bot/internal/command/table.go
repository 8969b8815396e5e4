package command

import (
	"cmp"
	"fmt"
	"slices"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// aliasTopic is where input.toml lists a command's other names, under its path.
const aliasTopic text.Topic = "command"

// Table is every command. The menus, the help, the shell and the reference are all made from it.
type Table struct {
	// Entries are in the order of the help.
	Entries  []*Entry
	Operator Operator

	// menuOrder holds the same entries, in the order of the menus. Those in everyday make a short menu.
	menuOrder []*Entry
	everyday  []*Entry
	schema    *state.Schema
	// reader is the default language's.
	reader *parse.Reader
	// longestName is in bytes.
	longestName int
}

// Operator is what players are told of whoever runs the bot. Any field may be empty.
type Operator struct {
	Contact, PrivacyURL string
	HasLivePage         bool
}

// RunBy returns the same commands for one operator's bot.
func (t *Table) RunBy(operator Operator) *Table {
	own := *t
	own.Operator = operator
	return &own
}

// Entry is a command in the table.
type Entry struct {
	Spec
	// Path is the name after that of any parent, joined by a dot.
	Path string
	// Aliases are its other names in the languages that are understood everywhere.
	Aliases []string
	Subs    []*Entry
}

var lastSections = []text.Key{TablesSection, CoachSection, TrainerSection, ChipsSection, AdminSection}

// NewTable puts subcommands under their parents, and refuses a word that would name two commands.
// The menus start with the commands named in leading.
func NewTable(schema *state.Schema, reader *parse.Reader, specs []Spec, leading []string) (*Table, error) {
	t := &Table{schema: schema, reader: reader}
	specs = slices.Clone(specs)
	slices.SortStableFunc(specs, func(a, b Spec) int {
		parentsFirst := cmp.Compare(a.Parent, b.Parent)
		return cmp.Or(parentsFirst, cmp.Compare(slices.Index(lastSections, a.Section), slices.Index(lastSections, b.Section)))
	})
	for _, spec := range specs {
		if err := t.add(spec); err != nil {
			return nil, err
		}
	}
	if err := t.leadWith(leading); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Table) add(spec Spec) error {
	entry, siblings := &Entry{Spec: spec, Path: spec.Name}, &t.Entries
	if spec.Parent != "" {
		parent := Find(t.Entries, spec.Parent)
		if parent == nil {
			return fmt.Errorf("command: %s has no parent %s", spec.Name, spec.Parent)
		}
		entry.Path = parent.Name + "." + spec.Name
		entry.Where = cmp.Or(spec.Where, parent.Where)
		siblings = &parent.Subs
	}
	t.longestName = max(t.longestName, len(entry.Name))
	for _, lang := range t.reader.Languages {
		for _, word := range entry.AliasesIn(lang) {
			t.longestName = max(t.longestName, len(word))
			if lang.Everywhere && !slices.Contains(entry.Aliases, word) {
				entry.Aliases = append(entry.Aliases, word)
			}
		}
	}
	for _, word := range append([]string{entry.Name}, entry.Aliases...) {
		if other := Find(*siblings, word); other != nil {
			return fmt.Errorf("command: %q names both %s and %s", word, other.Path, entry.Path)
		}
	}
	*siblings = append(*siblings, entry)
	return nil
}

// Find returns the command that answers to a word in every group, or nil.
func Find(entries []*Entry, word string) *Entry {
	for _, entry := range entries {
		if entry.Name == word || slices.Contains(entry.Aliases, word) {
			return entry
		}
	}
	return nil
}

// Summary names the message that says what the command does.
func (e *Entry) Summary() text.Key { return "cmd." + text.Key(e.Path) }

// AliasesIn returns the command's other names in one language.
func (e *Entry) AliasesIn(lang *text.Language) []string { return lang.Words(aliasTopic, e.Path) }

// Title returns the command's name in a language: its own in the default language, and otherwise the first
// of that language's words for it.
func (e *Entry) Title(lang *text.Language) string {
	if words := e.AliasesIn(lang); len(words) > 0 && lang.Tag != text.DefaultTag {
		return words[0]
	}
	return e.Name
}

// Examples returns at least one way to type the command, or else those of its subcommands.
func (e *Entry) Examples(lang *text.Language, inShell bool) []text.Example {
	var examples []text.Example
	for _, sub := range e.Subs {
		examples = append(examples, sub.Examples(lang, inShell)...)
	}
	for _, example := range lang.Examples(e.Path) {
		if !example.Chat || !inShell {
			examples = append(examples, example)
		}
	}
	if len(examples) == 0 {
		return []text.Example{{Line: "/" + e.Line()}}
	}
	return examples
}

// defaultSub returns the subcommand that runs when none is named, or nil.
func (e *Entry) defaultSub() *Entry {
	if at := slices.IndexFunc(e.Subs, func(sub *Entry) bool { return sub.Default }); at >= 0 {
		return e.Subs[at]
	}
	return nil
}
