package text

import "strings"

// Language is one language that the bot speaks.
type Language struct {
	// Tag is the name of the language's folder, such as "en".
	Tag string
	// Locales are the platforms' names for the language, such as "en-GB".
	Locales []string
	// Everywhere says that the language's words are understood from anyone in any group.
	Everywhere bool

	// neutral marks the language that writes phrases in place of words.
	neutral bool
	// fallback has whatever this language lacks. The default language has none.
	fallback *Language
	words    map[Topic]map[string][]string
	examples map[string][]Example
	// spellings index the words of each topic when they are first needed.
	spellings map[Topic]func() spellings
	// messages are read when first needed, so that a shell command does not pay for every language.
	messages   func() map[Key]template
	plurals    func() plurals
	separators func() Separators
}

// Example is a way to type a command.
type Example struct {
	Line string
	// Chat marks an example that does not work from the shell.
	Chat bool
	// Shows names the argument whose problems this example answers.
	Shows string
	// Form is the example as a form's fields, where that cannot be worked out from the Line.
	Form string
}

// Say writes a message. One that no language has comes out as its key, which the tests look for.
func (l *Language) Say(key Key, args ...Arg) string {
	if l.neutral {
		return l.phrase(key, args)
	}
	said := l.messages()[key].fill(l, args)
	switch {
	case said != "":
		return said
	case l.fallback != nil:
		return l.fallback.withFiguresOf(l).Say(key, args...)
	default:
		return "⟦" + string(key) + "⟧"
	}
}

// List joins items with the language's comma.
func (l *Language) List(items []string) string { return strings.Join(items, l.Say("table.comma")) }

// Words returns this language's own words for a meaning.
func (l *Language) Words(topic Topic, meaning string) []string { return l.words[topic][meaning] }

// Examples returns the examples of a command, whose path is as in "odds.streak".
func (l *Language) Examples(path string) []Example {
	if len(l.examples[path]) == 0 && l.fallback != nil {
		return l.fallback.Examples(path)
	}
	return l.examples[path]
}
