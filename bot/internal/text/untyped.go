package text

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"croupier/internal/markup"
)

// CommandTopic is where input.toml lists a command's other names, under its path.
const CommandTopic Topic = "command"

// Mention is a command that a text names.
type Mention struct {
	// Path is as in "tournament.start".
	Path string
	// Taught says that the text quoted it with arguments, to show how it is typed.
	Taught bool
}

// Needless reports a command that the page has no use for, since it always shows the table and has no list of commands.
func (m Mention) Needless() bool { return m.Path == "help" || m.Path == "table" }

// Untyped rewrites a finished text for a reader who cannot type. A command is called by its name, with no slash. A
// sentence that shows how to type something is left out, and so is one that names only needless commands. It also
// returns the commands that it found.
func (l *Language) Untyped(said string) (string, []Mention) {
	return l.rewrite(said, func(mentions []Mention) bool {
		teaches := slices.ContainsFunc(mentions, func(m Mention) bool { return m.Taught })
		return !teaches && slices.ContainsFunc(mentions, func(m Mention) bool { return !m.Needless() })
	})
}

// WithoutCommands leaves out every sentence that names a command. It is for words that have no buttons near them.
func (l *Language) WithoutCommands(said string) string {
	left, _ := l.rewrite(said, func([]Mention) bool { return false })
	return left
}

// NameCommand returns what a command is called on a button, such as "Start tournament".
func (l *Language) NameCommand(path string) string {
	name := l.commandWord(path)
	if parent, _, isSub := strings.Cut(path, "."); isSub {
		name = l.Say("command.sub-name", Var("sub", name), Var("parent", l.commandWord(parent)))
	}
	initial, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(initial)) + name[size:]
}

func (l *Language) commandWord(path string) string {
	if words := l.Words(CommandTopic, path); len(words) > 0 && l.fallback != nil {
		return words[0]
	}
	return path[strings.LastIndex(path, ".")+1:]
}

// hasCommand goes by the summary that every command has.
func (l *Language) hasCommand(path string) bool { return l.Has(Key("cmd." + path)) }

// quotesOption reports a sentence with code such as `window=1h`.
func (l *Language) quotesOption(sentence string) bool {
	quoted := quotedPair.FindStringSubmatch(sentence)
	return quoted != nil && l.Has(Key("option."+quoted[1]))
}

// Has reports whether there is a message. It asks the default language, which has them all.
func (l *Language) Has(key Key) bool {
	if l.fallback != nil {
		return l.fallback.Has(key)
	}
	_, has := l.messages()[key]
	return has
}

// rewrite asks keeps about each sentence that names any command.
func (l *Language) rewrite(said string, keeps func([]Mention) bool) (string, []Mention) {
	if !strings.ContainsAny(said, "/=") {
		return said, nil
	}
	var kept []string
	var all []Mention
	for _, line := range splitAfter(said, endsLine) {
		var left strings.Builder
		for _, sentence := range splitAfter(strings.TrimSuffix(line, "\n"), endsSentence) {
			named, mentions := l.nameCommands(sentence)
			all = append(all, mentions...)
			if (mentions == nil || keeps(mentions)) && !l.quotesOption(sentence) {
				left.WriteString(named)
			}
		}
		if left.Len() > 0 || line == "\n" {
			kept = append(kept, strings.TrimRight(left.String(), " "))
		}
	}
	return strings.Trim(strings.Join(kept, "\n"), "\n"), all
}

var (
	// slashed matches a slash that starts a word, and the word after that. People's names have a joiner after any slash.
	slashed    = regexp.MustCompile(`(^|[\s(（，。、：；！？])/([a-z]+)\b(?: ([a-z]+)\b)?`)
	quotedPair = regexp.MustCompile(string(markup.Code) + `([a-z]+)=`)
)

// nameCommands puts their names in place of a sentence's commands.
func (l *Language) nameCommands(sentence string) (string, []Mention) {
	var named strings.Builder
	var mentions []Mention
	for style, span := range markup.Spans(sentence) {
		switch style {
		case markup.Plain, markup.Bold:
			named.WriteString(l.nameEach(style, span, &mentions))
		case markup.Code:
			path, start, end := l.findCommand(span)
			if path == "" || start > 0 {
				named.WriteString(style.Wrap(span))
				continue
			}
			mentions = append(mentions, Mention{Path: path, Taught: end < len(span)})
			named.WriteString(markup.Bold.Wrap(l.NameCommand(path)))
		default:
			named.WriteString(style.Wrap(span))
		}
	}
	return named.String(), mentions
}

// nameEach is nameCommands for a span of plain or bold words.
func (l *Language) nameEach(style markup.Style, span string, mentions *[]Mention) string {
	path, start, end := l.findCommand(span)
	if path == "" {
		return restyle(style, span)
	}
	*mentions = append(*mentions, Mention{Path: path})
	return restyle(style, span[:start]) + markup.Bold.Wrap(l.NameCommand(path)) + l.nameEach(style, span[end:], mentions)
}

func restyle(style markup.Style, words string) string {
	if style == markup.Plain || words == "" {
		return words
	}
	return style.Wrap(words)
}

// findCommand returns the path of the first command in some words and where it stands, or no path.
func (l *Language) findCommand(words string) (path string, start, end int) {
	for _, at := range slashed.FindAllStringSubmatchIndex(words, -1) {
		slash, name := at[3], words[at[4]:at[5]]
		if hasNext := at[6] >= 0; hasNext && l.hasCommand(name+"."+words[at[6]:at[7]]) {
			return name + "." + words[at[6]:at[7]], slash, at[7]
		}
		if l.hasCommand(name) {
			return name, slash, at[5]
		}
	}
	return "", 0, 0
}

func endsLine(part string) bool { return strings.HasSuffix(part, "\n") }

var sentenceEnds = []string{". ", "! ", "? ", "。", "！", "？"}

func endsSentence(part string) bool {
	return slices.ContainsFunc(sentenceEnds, func(end string) bool { return strings.HasSuffix(part, end) })
}

// splitAfter cuts a text wherever a part ends, but never inside a style.
func splitAfter(said string, ends func(part string) bool) (parts []string) {
	var part strings.Builder
	for style, span := range markup.Spans(said) {
		if style != markup.Plain {
			part.WriteString(style.Wrap(span))
			continue
		}
		for _, letter := range span {
			part.WriteRune(letter)
			if ends(part.String()) {
				parts = append(parts, part.String())
				part.Reset()
			}
		}
	}
	if part.Len() > 0 {
		parts = append(parts, part.String())
	}
	return parts
}
