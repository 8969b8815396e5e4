package terminal

import (
	"cmp"
	"regexp"
	"strings"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

// ink is the parameters of an ANSI graphics sequence.
type ink string

const (
	plainInk ink = ""
	bold     ink = "1"
	red      ink = "31"
	green    ink = "32"
	blue     ink = "94"
	cyan     ink = "36"
	// Cards take their colours from the 256, because a theme may change the first 16 to anything.
	redCard   ink = "1;38;5;160;48;5;231"
	blackCard ink = "1;38;5;16;48;5;231"
	cardBack  ink = "38;5;153;48;5;25"
)

const faceDown = "▒"

var (
	card       = regexp.MustCompile(`\b(10|[2-9AJQK])[♠♥♦♣]|` + faceDown)
	buttonInks = map[chat.Colour]ink{chat.Blue: blue, chat.Green: green, chat.Red: red}
)

func paint(text string, with ink, colour bool) string {
	if !colour || with == plainInk || text == "" {
		return text
	}
	return "\x1b[" + string(with) + "m" + text + "\x1b[0m"
}

// Render turns styled text into terminal text. Colour adds no characters, so columns stay in line.
func Render(text string, colour bool) string {
	var out strings.Builder
	for style, span := range markup.Spans(text) {
		around := plainInk
		switch style {
		case markup.Bold:
			around = bold
		case markup.Countdown:
			_, span = markup.ReadCountdown(span)
		case markup.Mention:
			_, name := markup.ReadMention(span)
			span = "@" + name
		}
		// An em space takes only one cell of a terminal.
		span = strings.ReplaceAll(span, "\u2003", "  ")
		out.WriteString(paintCards(span, around, colour))
	}
	return out.String()
}

// paintCards paints what lies between the cards piece by piece, since each card ends with a reset.
func paintCards(span string, around ink, colour bool) string {
	var out strings.Builder
	done := 0
	for _, at := range card.FindAllStringIndex(span, -1) {
		face := span[at[0]:at[1]]
		out.WriteString(paint(span[done:at[0]], around, colour))
		out.WriteString(paint(face, inkOf(face), colour))
		done = at[1]
	}
	out.WriteString(paint(span[done:], around, colour))
	return out.String()
}

func inkOf(face string) ink {
	switch {
	case face == faceDown:
		return cardBack
	case strings.ContainsAny(face, "♥♦"):
		return redCard
	default:
		return blackCard
	}
}

func renderButtons(row []chat.Button, colour bool) string {
	var labels []string
	for _, button := range row {
		label := "[" + button.Label + "]"
		if button.URL != "" {
			label = button.Label + ": " + button.URL
		}
		labels = append(labels, paint(label, cmp.Or(buttonInks[button.Colour], cyan), colour))
	}
	return strings.Join(labels, " ")
}
