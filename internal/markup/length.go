package markup

import (
	"strings"
	"unicode/utf16"
)

// Length counts UTF-16 units, as both platforms' limits do.
func Length(text string) int {
	length := 0
	for _, r := range text {
		length += utf16.RuneLen(r)
	}
	return length
}

// Clip shortens text to a Length, with an ellipsis.
func Clip(text string, limit int) string {
	if Length(text) <= limit {
		return text
	}
	for at, r := range text {
		limit -= utf16.RuneLen(r)
		// The ellipsis needs the last unit.
		if limit < 1 {
			return text[:at] + "…"
		}
	}
	return text
}

// Cut splits off as many whole lines as fit a Length, keeping a style that spans the cut.
func Cut(text string, limit int) (head, rest string) {
	if Length(text) <= limit {
		return text, ""
	}
	fits := strings.TrimSuffix(Clip(text, limit), "…")
	if line := strings.LastIndexByte(fits, '\n'); line > 0 {
		fits = fits[:line]
	}
	head = fits
	rest = strings.TrimPrefix(text[len(fits):], "\n")
	for _, marker := range markers {
		if leftOpen := strings.Count(head, string(marker))%2 == 1; leftOpen {
			rest = string(marker) + rest
		}
	}
	return head, rest
}
