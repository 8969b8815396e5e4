// Package markup is the styled text that the bot hands to its adapters.
//
// Styles are marked by control characters, which Clean strips from everything a user supplies. So an
// adapter escapes the whole of each span, and no name can ever become formatting.
package markup

import (
	"iter"
	"strconv"
	"strings"
	"time"
)

// Style is how a span is set.
type Style byte

// The styles. Each but Plain is also the byte that opens and closes its spans.
const (
	Plain Style = iota
	Bold
	Code
	// Block is whole lines in a fixed-width font.
	Block
	// Countdown is a time to come. ReadCountdown takes such a span apart.
	Countdown
	// Mention pings a person, which nothing else may do. ReadMention takes such a span apart.
	Mention
	// Channel is "#" and a channel's id. A platform that can shows the channel's name in its place.
	Channel
)

// markers are the bytes of every style but Plain.
const markers = "\x01\x02\x03\x04\x05\x06"

// Until returns a Countdown, which a platform keeps running by itself. Where it cannot, the words stand.
func Until(deadline time.Time, words string) string {
	return Countdown.Wrap(strconv.FormatInt(deadline.Unix(), 10) + " " + words)
}

// ReadCountdown returns the deadline of a Countdown span in Unix seconds, and its words.
func ReadCountdown(span string) (unix, words string) {
	unix, words, _ = strings.Cut(span, " ")
	return unix, words
}

// Ping returns a Mention of a person by their platform's id, which has no space.
func Ping(id, name string) string { return Mention.Wrap(Clean(id) + " " + Clean(name)) }

// ReadMention returns the id and the name of a Mention span.
func ReadMention(span string) (id, name string) {
	id, name, _ = strings.Cut(span, " ")
	return id, name
}

// Pinged returns the ids of the people whom a text mentions.
func Pinged(text string) (ids []string) {
	for style, span := range Spans(text) {
		if style == Mention {
			id, _ := ReadMention(span)
			ids = append(ids, id)
		}
	}
	return ids
}

// Wrap sets text in a style. Styles do not nest.
func (s Style) Wrap(text string) string { return string(s) + text + string(s) }

// Spans splits styled text. A span left open runs to the end.
func Spans(text string) iter.Seq2[Style, string] {
	return func(yield func(Style, string) bool) {
		style := Plain
		for text != "" {
			end := strings.IndexAny(text, markers)
			if end < 0 {
				yield(style, text)
				return
			}
			if end > 0 && !yield(style, text[:end]) {
				return
			}
			if marker := Style(text[end]); marker == style {
				style = Plain
			} else {
				style = marker
			}
			text = text[end+1:]
		}
	}
}

// Strip returns the text without its styles.
func Strip(text string) string {
	var plain strings.Builder
	for style, span := range Spans(text) {
		plain.WriteString(wordsOf(style, span))
	}
	return plain.String()
}

// wordsOf returns a span without the instant of a countdown, or the id of a mention.
func wordsOf(style Style, span string) string {
	switch style {
	case Countdown:
		_, span = ReadCountdown(span)
	case Mention:
		_, span = ReadMention(span)
	}
	return span
}
