package terminal

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"croupier/bot/chat"
)

// plainLabel leaves out letter case, and symbols such as a plus sign or an emoji.
func plainLabel(label string) string {
	isDecoration := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsSymbol(r) || unicode.Is(unicode.Variation_Selector, r)
	}
	return strings.Join(strings.FieldsFunc(strings.ToLower(label), isDecoration), " ")
}

// addition matches the amount on a bet's button, or the translation on a setting's.
var addition = regexp.MustCompile(` [\d,.–]+$| · \pL+$`)

// findLabel returns the place of the button whose label was typed, or -1. Symbols and an addition may be left out.
func findLabel(buttons []chat.Button, typed string) int {
	plain := plainLabel(typed)
	for _, matches := range []func(chat.Button) bool{
		func(b chat.Button) bool { return strings.EqualFold(b.Label, typed) },
		func(b chat.Button) bool { return plainLabel(b.Label) == plain },
		func(b chat.Button) bool { return addition.ReplaceAllString(plainLabel(b.Label), "") == plain },
	} {
		if at := slices.IndexFunc(buttons, matches); at >= 0 && plain != "" {
			return at
		}
	}
	return -1
}
