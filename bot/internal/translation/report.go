package translation

import (
	"fmt"
	"strings"

	"croupier/bot/internal/text"
)

// Report is what a language has left to do.
type Report struct {
	tag string
	// missing has the English lines, ready to paste.
	missing []string
	// outdated has each English message that has changed, with its translation.
	outdated []string
	// unaccepted are the keys that have been translated since the record was written.
	unaccepted []string
	unused     []string
	faults     []string
	// wordless is only advice, because the English words work in every language.
	wordless []string
}

// Check compares a language with the English.
func (d *Desk) Check(tag string) (*Report, error) {
	entries, _, err := d.readEntries(tag)
	if err != nil {
		return nil, err
	}
	sums, err := d.readRecord(tag)
	if err != nil {
		return nil, err
	}
	r := &Report{tag: tag}
	english, own, samples := messagesOf(d.english), messagesOf(entries), text.FormSamples(tag)
	for _, e := range d.english {
		switch {
		case own[e.key] == "":
			r.missing = append(r.missing, strings.TrimSpace(e.above+e.written))
		case sums[e.key] == "":
			r.unaccepted = append(r.unaccepted, string(e.key))
		case sums[e.key] != sum(e.message):
			r.outdated = append(r.outdated, fmt.Sprintf("%s\n  %s: %q\n  %s: %q", e.key, text.DefaultTag, e.message, tag, own[e.key]))
		}
	}
	for _, e := range entries {
		if english[e.key] == "" {
			r.unused = append(r.unused, string(e.key))
		} else if e.message != "" {
			r.faults = append(r.faults, faults(e, english[e.key], samples)...)
		}
	}
	r.wordless, err = d.wordless(tag)
	return r, err
}

// Done reports whether the messages need no more work.
func (r *Report) Done() bool {
	return len(r.missing)+len(r.outdated)+len(r.unaccepted)+len(r.unused)+len(r.faults) == 0
}

// Summary counts the work that is left, in one line.
func (r *Report) Summary() string {
	if r.Done() {
		return r.tag + ": the messages match the English"
	}
	return fmt.Sprintf("%s: %d missing, %d out of date, %d not yet accepted, %d unused, %d wrongly written",
		r.tag, len(r.missing), len(r.outdated), len(r.unaccepted), len(r.unused), len(r.faults))
}

// Work lists what is left to do in the messages. It is TOML, in which all but the missing messages is comment.
func (r *Report) Work() string {
	accept := "`make words TAG=" + r.tag + " ACCEPT=1`"
	var missing string
	if len(r.missing) > 0 {
		missing = "\n# Missing. Paste these into " + messagesFile + ", and translate them.\n" + strings.Join(r.missing, "\n") + "\n"
	}
	return missing +
		section("Out of date. Make each say what the English does now, then run "+accept+".", r.outdated) +
		section("Not yet accepted. Once these are translated, run "+accept+".", firstFew(r.unaccepted)) +
		section("No longer used. "+accept+" drops them.", r.unused) +
		section("Wrongly written.", r.faults)
}

// advice lists, as a comment, what can be typed only in another language.
func (r *Report) advice() string {
	return section("Advice: these have no word in "+inputFile+". Add one wherever speakers would type it.", r.wordless)
}

// few is how many keys are worth showing of a list that calls for nothing to be done key by key.
const few = 10

func firstFew(keys []string) []string {
	if len(keys) <= few {
		return keys
	}
	return append(keys[:few:few], fmt.Sprintf("and %d more", len(keys)-few))
}

func section(heading string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "\n# " + heading + "\n#   " + strings.ReplaceAll(strings.Join(items, "\n"), "\n", "\n#   ") + "\n"
}
