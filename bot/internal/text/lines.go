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

// AddIfAny adds a line unless it is empty.
func (l *Lines) AddIfAny(line string) {
	if line != "" {
		l.Add(line)
	}
}

// Gap adds an empty line.
func (l *Lines) Gap() { l.Add("") }

func (l *Lines) String() string { return strings.Join(l.lines, "\n") }

// Line returns one of the lines so far.
func (l *Lines) Line(at int) string { return l.lines[at] }

// Len counts the lines so far.
func (l *Lines) Len() int { return len(l.lines) }

// From returns the lines so far, without the first few.
func (l *Lines) From(at int) []string { return l.lines[at:] }
