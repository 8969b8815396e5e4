package discord

import (
	"regexp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

const (
	pictureName    = "picture.png"
	mostContent    = 2000
	mostEmbedText  = 4096
	mostEmbedTotal = 6000
)

// message has every field that an edit must clear, and those that the library's own type lacks.
type message struct {
	Content      string                 `json:"content"`
	Embeds       []embed                `json:"embeds"`
	Components   []discordgo.ActionsRow `json:"components"`
	Attachments  []attachment           `json:"attachments"`
	Mentions     mentions               `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce        string                 `json:"nonce,omitempty"`
	EnforceNonce bool                   `json:"enforce_nonce,omitempty"`
}

type embed struct {
	Description string `json:"description"`
}

type attachment struct {
	ID       int    `json:"id"`
	Filename string `json:"filename"`
}

type mentions struct {
	Parse []string `json:"parse"`
}

func newMessage(from chat.Message) *message {
	m := &message{Embeds: []embed{}, Components: []discordgo.ActionsRow{}, Attachments: []attachment{}, Mentions: mentions{Parse: []string{}}}
	if m.Content = render(from.Text); markup.Length(m.Content) > mostContent {
		// Embeds hold more than content does: the text that Limits allows fits even when every character needs escaping.
		for rest := markup.Clip(m.Content, mostEmbedTotal); rest != ""; {
			var part embed
			part.Description, rest = markup.Cut(rest, mostEmbedText)
			m.Embeds = append(m.Embeds, part)
		}
		m.Content = ""
	}
	for _, row := range from.Buttons {
		var actions discordgo.ActionsRow
		for _, button := range row {
			actions.Components = append(actions.Components, discordgo.Button{Label: button.Label, CustomID: button.Data, Style: discordgo.SecondaryButton})
		}
		m.Components = append(m.Components, actions)
	}
	if from.Picture != nil {
		m.Attachments = append(m.Attachments, attachment{Filename: pictureName})
	}
	return m
}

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
		case style == markup.Code && literal:
			markdown.WriteString("`" + span + "`")
		case style == markup.Block && literal:
			markdown.WriteString("```\n" + span + "\n```")
		case style == markup.Bold:
			markdown.WriteString("**" + escapeMarkdown.Replace(span) + "**")
		default:
			markdown.WriteString(listNumber.ReplaceAllString(blockMarker.ReplaceAllString(escapeMarkdown.Replace(span), `$1\$2`), `$1\. `))
		}
	}
	return markdown.String()
}
