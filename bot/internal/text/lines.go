package text

import "strings"

// Lines builds a message's text in one language.
type Lines struct {
	Lang  *Language
	lines []string
}

// Say adds a message as a line.
func (l *Lines) Say(key Key, args ...Arg) { l.Add(l.Lang.Say(key, args...)) }

// Add adds a line that needs no translating.
func (l *Lines) Add(line string) { l.lines = append(l.lines, line) }

// Gap adds an empty line.
func (l *Lines) Gap() { l.Add("") }

func (l *Lines) String() string { return strings.Join(l.lines, "\n") }

// Line returns one of the lines so far.
func (l *Lines) Line(at int) string { return l.lines[at] }
