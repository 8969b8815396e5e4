package discord

import (
	"regexp"
	"strconv"
	"strings"

	"croupier/internal/markup"
)

const (
	// maxMarkdown is the most that the texts of one message hold.
	maxMarkdown = 4000
	// maxText always fits in that, since escaping at most doubles a text.
	maxText = maxMarkdown / 2
)

var (
	escapeMarkdown = strings.NewReplacer(
		`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`, "<", `\<`, "](", `]\(`, "://", `\://`, "@", "@\u200b",
		// Discord makes an invitation of these even without a scheme.
		".gg/", ".\u2060gg/", ".com/", ".\u2060com/",
	)
	// These mean something only at the start of a line: headings, small print, quotes and lists.
	blockMarker = regexp.MustCompile(`(?m)^( *)(#+ |-# |>|[-+] )`)
	listNumber  = regexp.MustCompile(`(?m)^( *\d+)\. `)
)

func render(text string) string {
	var markdown strings.Builder
	for style, span := range markup.Spans(text) {
		literal := !strings.Contains(span, "`")
		switch {
		case style == markup.Countdown:
			markdown.WriteString(countdown(span))
		case style == markup.Mention:
			markdown.WriteString(mention(span))
		case style == markup.Channel && isSnowflake(strings.TrimPrefix(span, "#")):
			markdown.WriteString("<" + span + ">")
		case style == markup.Code && literal:
			markdown.WriteString("`" + span + "`")
		case style == markup.Block && literal:
			markdown.WriteString("```\n" + span + "\n```")
		case style == markup.Bold:
			markdown.WriteString("**" + escapeMarkdown.Replace(span) + "**")
		default:
			markdown.WriteString(escape(span))
		}
	}
	return markdown.String()
}

func escape(text string) string {
	text = escapeMarkdown.Replace(text)
	text = blockMarker.ReplaceAllString(text, `$1\$2`)
	return listNumber.ReplaceAllString(text, `$1\. `)
}

// countdown returns a timestamp that each reader's client keeps up to date.
func countdown(span string) string {
	unix, words := markup.ReadCountdown(span)
	if _, err := strconv.ParseUint(unix, 10, 64); err != nil {
		return escape(words)
	}
	return "<t:" + unix + ":R>"
}

// mention returns what each reader's client shows as the person's name.
func mention(span string) string {
	id, name := markup.ReadMention(span)
	if !isSnowflake(id) {
		return escape(name)
	}
	return "<@" + id + ">"
}

func isSnowflake(id string) bool {
	_, err := strconv.ParseUint(id, 10, 64)
	return err == nil
}

// renderToFit drops a text's styles if they take too much room. A text longer than maxText may lose its end too.
func renderToFit(text string) string {
	if markdown := render(text); markup.Length(markdown) <= maxMarkdown {
		return markdown
	}
	plain := markup.Strip(text)
	for {
		markdown := escape(plain)
		excess := markup.Length(markdown) - maxMarkdown
		if excess <= 0 {
			return markdown
		}
		// Each character that is cut saves at most two, so this never cuts more than it must.
		plain = markup.Clip(plain, markup.Length(plain)-(excess+1)/2)
	}
}
