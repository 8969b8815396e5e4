package parse

import (
	"regexp"
	"slices"
	"strings"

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
	// Listing is the message that names them all, for refusals.
	Listing text.Key
}

// newBetSpelling joins names of several words, and cuts out unspaced spots with any verb that leads them.
func newBetSpelling(catalog *text.Catalog) *strings.Replacer {
	pairs := []string{"、", " ", ";", " "}
	spots, amounts := catalog.Vocabulary("spot"), catalog.Vocabulary("amount")
	for _, name := range amounts.All() {
		if strings.Contains(name, " ") {
			pairs = append(pairs, name, amounts.Meaning(name))
		}
	}
	for _, name := range spots.All() {
		if strings.Contains(name, " ") {
			pairs = append(pairs, name, spots.Meaning(name))
		}
		if text.Unspaced(name) {
			for _, verb := range append([]string{""}, catalog.Vocabulary("mark").Words("spot")...) {
				pairs = append(pairs, verb+name, " "+name+" ")
			}
		}
	}
	return strings.NewReplacer(pairs...)
}

// spot returns the spot that a word names, or "".
func (r *Reader) spot(spots Spots, word string) games.Spot {
	for _, spot := range spots.List {
		if r.Means("spot", Word{Text: word}, string(spot)) {
			return spot
		}
	}
	return ""
}

var spotThenFigure = regexp.MustCompile(`^([a-z]+)([-+]?\d.*)$`)

// unjoin splits a spot from a figure that it touches, as in "p50" or "50p".
func (r *Reader) unjoin(spots Spots, word string) []string {
	if parts := spotThenFigure.FindStringSubmatch(word); parts != nil && r.spot(spots, parts[1]) != "" {
		return parts[1:]
	}
	for at := range word {
		afterFigure := at > 0 && strings.ContainsAny(word[at-1:at], "0123456789k%")
		if afterFigure && r.spot(spots, word[at:]) != "" {
			return []string{word[:at], word[at:]}
		}
	}
	return []string{word}
}

func (r *Reader) betWords(spots Spots, words Word) []string {
	var split []string
	for word := range strings.FieldsSeq(r.betSpelling.Replace(words.Text)) {
		if word = strings.Trim(word, ","); word != "" {
			split = append(split, r.unjoin(spots, word)...)
		}
	}
	return split
}

// StartsLikeABet reports whether words open with a spot and then a figure.
func (r *Reader) StartsLikeABet(spots Spots, words Word) bool {
	split := r.betWords(spots, words)
	return len(split) > 1 && r.spot(spots, split[0]) != "" && strings.ContainsAny(split[1], "0123456789")
}

// Bets reads spots and amounts. The amounts all follow their spots, or all lead them.
func (r *Reader) Bets(spots Spots, words Word) ([]Bet, error) {
	split := r.betWords(spots, words)
	if len(split) == 0 {
		return nil, spots.Missing()
	}
	// The amount of the spot at some place is this many places on.
	toAmount := 1
	if r.spot(spots, split[0]) == "" {
		toAmount = -1
	}
	var bets []Bet
	for at, word := range split {
		spot := r.spot(spots, word)
		if spot == "" {
			if _, err := r.Amount(NewWord(word)); err != nil {
				return nil, spots.unreadable(word, err)
			}
			if owner := at - toAmount; owner >= len(split) || r.spot(spots, split[owner]) == "" {
				return nil, spots.Missing()
			}
			continue
		}
		if slices.ContainsFunc(bets, func(b Bet) bool { return b.Spot == spot }) {
			return nil, text.Refuse("args.twice", text.Word(word))
		}
		bet := Bet{Spot: spot}
		if at+toAmount < len(split) {
			// A spot or a bad amount leaves none; the latter is reported on its own turn.
			bet.Amount, _ = r.Amount(NewWord(split[at+toAmount]))
		}
		bets = append(bets, bet)
	}
	return bets, nil
}

// Missing returns the problem of an amount that has no spot.
func (s Spots) Missing() error { return text.Refuse("spot.missing", text.Var("spots", s.Listing)) }

// Unknown returns the problem of a word that is no spot.
func (s Spots) Unknown(word string) error {
	return text.Refuse("spot.unknown", text.Word(word), text.Var("spots", s.Listing))
}

// unreadable takes a word with a figure in it for a bad amount, and any other for a bad spot.
func (s Spots) unreadable(word string, amountErr error) error {
	if strings.ContainsAny(word, "0123456789") {
		return amountErr
	}
	return s.Unknown(word)
}
