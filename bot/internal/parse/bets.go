package parse

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"croupier/bot/internal/text"
	"croupier/games"
)

// Bet is an amount, possibly not given, on a spot.
type Bet struct {
	Spot   games.Spot
	Amount Amount
}

// Spots are what a game takes bets on.
type Spots struct {
	List []games.Spot
	// Sides are two that cancel out, if there are such.
	Sides [2]games.Spot
	// Listing is the message that names them all, for refusals.
	Listing text.Key
}

// Each topic names spots. A meaning lists several if one amount goes on each.
const (
	spotTopic text.Topic = "spot"
	// Shorthand is overheard only where a community has asked for that.
	shorthandTopic text.Topic = "shorthand"
)

// newBetSpelling joins names of several words, and cuts out unspaced spots and verbs.
func newBetSpelling(catalog *text.Catalog) *strings.Replacer {
	pairs := []string{"、", " ", ";", " ", "。", " ", ":", " "}
	for _, topic := range []text.Topic{"amount", spotTopic, "verb"} {
		names := catalog.Vocabulary(topic)
		for _, name := range names.All() {
			if strings.Contains(name, " ") {
				pairs = append(pairs, name, names.Meaning(name))
			} else if text.Unspaced(name) {
				pairs = append(pairs, name, " "+name+" ")
			}
		}
	}
	return strings.NewReplacer(pairs...)
}

// spotsOf returns the spots that a word names, if any.
func (r *Reader) spotsOf(spots Spots, word string) (named []games.Spot) {
	meaning := cmp.Or(r.Vocabulary(spotTopic).Meaning(word), r.Vocabulary(shorthandTopic).Meaning(word), word)
	for spot := range strings.FieldsSeq(meaning) {
		if !slices.Contains(spots.List, games.Spot(spot)) {
			return nil
		}
		named = append(named, games.Spot(spot))
	}
	return named
}

func (r *Reader) isSpot(spots Spots, word string) bool { return r.spotsOf(spots, word) != nil }

// IsBetVerb reports whether a word is one such as "bet", which may lead a spot and adds nothing to it.
func (r *Reader) IsBetVerb(word string) bool { return r.Vocabulary("verb").Meaning(word) != "" }

var spotThenFigure = regexp.MustCompile(`^([a-z]+)([-+]?\p{Sc}?\d.*)$`)

// unjoin splits a spot from a figure that it touches, as in "p50" or "50p".
func (r *Reader) unjoin(spots Spots, word string) []string {
	if parts := spotThenFigure.FindStringSubmatch(word); parts != nil && r.isSpot(spots, parts[1]) {
		return append(parts[1:2], r.unjoin(spots, parts[2])...)
	}
	for at := range word {
		afterFigure := at > 0 && strings.ContainsAny(word[at-1:at], "0123456789k%")
		if !afterFigure {
			continue
		}
		// The spot may have the next figure joined to it in turn, as in "z100x50".
		if rest := r.unjoinLeading(spots, word[at:]); rest != nil {
			return append([]string{word[:at]}, rest...)
		}
	}
	return []string{word}
}

// unjoinLeading returns nil unless a word starts with a spot.
func (r *Reader) unjoinLeading(spots Spots, word string) []string {
	name := word[:len(word)-len(strings.TrimLeft(word, "abcdefghijklmnopqrstuvwxyz"))]
	if !r.isSpot(spots, name) || name != word && !spotThenFigure.MatchString(word) {
		return nil
	}
	return r.unjoin(spots, word)
}

// betWords returns each spot and each amount as one word.
func (r *Reader) betWords(spots Spots, words Word) []Word {
	var split []Word
	typed := Unpunctuated(strings.TrimRightFunc(words.Text, func(c rune) bool { return unicode.Is(unicode.So, c) }))
	for word := range strings.FieldsSeq(r.betSpelling.Replace(typed)) {
		if word = strings.Trim(word, ","); word == "" || r.IsBetVerb(word) {
			continue
		}
		for _, part := range r.unjoin(spots, word) {
			split = append(split, NewWord(part))
		}
	}
	return r.GlueFigures(split)
}

// Bets reads spots and amounts. The amounts all follow their spots, or all lead them.
func (r *Reader) Bets(spots Spots, words Word) ([]Bet, error) {
	split := r.betWords(spots, words)
	if len(split) == 0 {
		return nil, spots.Missing()
	}
	// The amount of the spot at some place is this many places on.
	toAmount := 1
	if !r.isSpot(spots, split[0].Text) {
		toAmount = -1
	}
	if name := r.runOn(spots, words, split); name != "" {
		return nil, text.Refuse("spot.run-on", text.Word(name))
	}
	var bets []Bet
	for at, word := range split {
		if !r.isSpot(spots, word.Text) {
			if _, err := r.Amount(word); err != nil {
				return nil, r.unreadable(spots, word, err)
			}
			if owner := at - toAmount; owner >= len(split) || !r.isSpot(spots, split[owner].Text) {
				return nil, spots.Missing()
			}
			continue
		}
		var amount Amount
		if at+toAmount < len(split) {
			// A spot or a bad amount leaves none; the latter is reported on its own turn.
			amount, _ = r.Amount(split[at+toAmount])
		}
		for _, spot := range r.spotsOf(spots, word.Text) {
			if slices.ContainsFunc(bets, func(b Bet) bool { return b.Spot == spot }) {
				return nil, text.Refuse("args.twice", text.Word(word.Raw))
			}
			bets = append(bets, Bet{Spot: spot, Amount: amount})
		}
	}
	return bets, nil
}

// runOn returns the name of a spot that ends in a figure and has more of that figure joined to it, or "". Where
// the name stops is then a guess, and "lucky666" is more likely a cheer.
func (r *Reader) runOn(spots Spots, words Word, split []Word) string {
	for at, word := range split[:len(split)-1] {
		next, _ := utf8.DecodeRuneInString(split[at+1].Text)
		last, _ := utf8.DecodeLastRuneInString(word.Text)
		// A spelled figure and a written one can be told apart.
		joined := strings.Contains(words.Text, word.Text+string(next)) && unicode.IsDigit(last) == unicode.IsDigit(next)
		if joined && r.isSpot(spots, word.Text) && r.IsFigure(NewWord(string(last))) && r.IsFigure(split[at+1]) {
			return word.Text
		}
	}
	return ""
}

// NamesSpot reports whether any of some words is a spot.
func (r *Reader) NamesSpot(spots Spots, words Word) bool {
	return slices.ContainsFunc(r.betWords(spots, words), func(word Word) bool { return r.isSpot(spots, word.Text) })
}

// LacksAmount reports whether a bet names none.
func LacksAmount(bet Bet) bool { return !bet.Amount.Given() }

// Missing returns the problem of an amount that has no spot.
func (s Spots) Missing() error { return text.Refuse("spot.missing", text.Var("spots", s.Listing)) }

// Unknown returns the problem of a word that is no spot.
func (s Spots) Unknown(word string) error {
	return text.Refuse("spot.unknown", text.Word(word), text.Var("spots", s.Listing))
}

// unreadable takes a word that starts with a figure for a bad amount, and any other for a bad spot.
func (r *Reader) unreadable(spots Spots, word Word, amountErr error) error {
	if r.IsFigure(word) || strings.IndexAny(word.Text, "+-.0123456789") == 0 {
		return amountErr
	}
	return spots.Unknown(strings.TrimRight(word.Raw, "0123456789"))
}
