package telegram

import (
	"fmt"
	"strconv"
	"strings"

	"croupier/internal/markup"
)

var (
	escapeHTML = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	tags       = map[markup.Style]string{markup.Bold: "b", markup.Code: "code", markup.Block: "pre"}
)

// span is a run of text in one style.
type span struct {
	style markup.Style
	words string
	// unlinked is the words as they must be sent in this style.
	unlinked string
	// deadline is that of a countdown, in Unix seconds.
	deadline int64
	// user is the id of whom a mention pings.
	user int64
}

// render turns styled text into HTML that shows at most maxLength UTF-16 units, if the text itself has no more.
// Unless it is timed, a countdown is only its words.
func render(text string, maxLength int, timed bool) string {
	var spans []span
	length := 0
	for style, words := range markup.Spans(text) {
		s := readSpan(style, words)
		spans = append(spans, s)
		length += markup.Length(s.unlinked)
	}
	var html strings.Builder
	for _, s := range spans {
		// Where the joiners that hide links would not fit, code hides them without taking any room.
		if length > maxLength && s.unlinked != s.words {
			length -= markup.Length(s.unlinked) - markup.Length(s.words)
			s = readSpan(markup.Code, s.words)
		}
		html.WriteString(s.html(timed))
	}
	return html.String()
}

func readSpan(style markup.Style, words string) span {
	s := span{style: style, words: words}
	if style == markup.Countdown {
		var unix string
		unix, s.words = markup.ReadCountdown(words)
		s.deadline, _ = strconv.ParseInt(unix, 10, 64) // Without a deadline the words stand.
	}
	if style == markup.Mention {
		var user string
		user, s.words = markup.ReadMention(words)
		s.user, _ = strconv.ParseInt(user, 10, 64) // Without an id the name stands.
	}
	s.unlinked = s.words
	if style != markup.Code && style != markup.Block {
		// Outside code, Telegram pings any @username and links any address.
		s.unlinked = markup.Unlink(s.words)
	}
	return s
}

func (s span) html(timed bool) string {
	escaped := escapeHTML.Replace(s.unlinked)
	if timed && s.deadline > 0 {
		return fmt.Sprintf(`<tg-time unix="%d" format="r">%s</tg-time>`, s.deadline, escaped)
	}
	if s.user > 0 {
		return fmt.Sprintf(`<a href="tg://user?id=%d">%s</a>`, s.user, escaped)
	}
	if tag := tags[s.style]; tag != "" {
		return "<" + tag + ">" + escaped + "</" + tag + ">"
	}
	return escaped
}

func hasCountdown(text string) bool { return strings.ContainsRune(text, rune(markup.Countdown)) }
