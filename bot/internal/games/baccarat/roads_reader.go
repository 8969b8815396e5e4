package baccarat

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

// mostResults is several shoes' worth, and fits a command even with a space after each letter.
const mostResults = 400

var errNoResults = text.Refuse("roads.no-results")

// readResults reads winners in any language, run together or with any marks between them.
func readResults(r *parse.Reader, typed parse.Word) (coups []baccarat.Coup, err error) {
	// A question mark at the end asks what comes next.
	rest := strings.TrimRightFunc(typed.Text, func(char rune) bool { return char == '?' || isSeparator(char) })
	for rest != "" {
		rest = strings.TrimLeftFunc(rest, isSeparator)
		winner, word := leadingWinner(r, rest)
		switch {
		case word == "":
			return nil, text.Refuse("roads.not-a-result", text.Word(firstAsTyped(rest, typed)), text.Var("place", len(coups)+1))
		case len(coups) == mostResults:
			return nil, text.Refuse("roads.too-many", text.Count(mostResults))
		}
		coups = append(coups, baccarat.WonBy(winner))
		rest = rest[len(word):]
	}
	if coups == nil {
		return nil, errNoResults
	}
	return coups, nil
}

// isSeparator takes in arrows and bars. It leaves out the question mark, which stands for a result that is not known.
func isSeparator(char rune) bool {
	return char != '?' && (unicode.IsSpace(char) || unicode.In(char, unicode.P, unicode.Sm, unicode.Sk))
}

// leadingWinner returns the longest word for a winner that a text starts with, or "".
func leadingWinner(r *parse.Reader, rest string) (winner games.Spot, longest string) {
	for _, topic := range []text.Topic{"spot", "result"} {
		for _, spot := range []games.Spot{baccarat.Banker, baccarat.Player, baccarat.Tie} {
			for _, word := range r.Vocabulary(topic).Words(string(spot)) {
				if len(word) > len(longest) && strings.HasPrefix(rest, word) {
					winner, longest = spot, word
				}
			}
		}
	}
	return winner, longest
}

// firstAsTyped returns the first character of some folded text, in the case and the width that it was typed in.
func firstAsTyped(folded string, typed parse.Word) string {
	first, _ := utf8.DecodeRuneInString(folded)
	for _, char := range typed.Raw {
		if parse.NewWord(string(char)).Text == string(first) {
			return string(char)
		}
	}
	return string(first)
}
