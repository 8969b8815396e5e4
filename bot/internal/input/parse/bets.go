package parse

import (
	"cmp"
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
	// Sides are two that cancel out, if there are such.
	Sides [2]games.Spot
	// Listing is the message that names them all, for refusals.
	Listing text.Key
}

// Both topics hold words for spots. A word such as "pairs" means several spots, and its amount goes on each.
const (
	spotTopic text.Topic = "spot"
	// The words of shorthandTopic are overheard only where a community has asked for that.
	shorthandTopic text.Topic = "shorthand"
)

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

// Bets reads spots and amounts. The amounts all follow their spots, or all lead them.
func (r *Reader) Bets(spots Spots, words Word) ([]Bet, error) {
	split := r.betWords(spots, words)
	if len(split) == 0 {
		return nil, spots.Missing()
	}
	// toAmount is the offset from a spot's word to its amount's.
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
			// The neighbour may be another spot, or a bad amount, which is refused when the loop reaches it.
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

// unreadable returns the problem of a word in a bet: a bad amount if it starts with a figure, and otherwise a bad spot.
func (r *Reader) unreadable(spots Spots, word Word, amountErr error) error {
	if r.IsFigure(word) || strings.IndexAny(word.Text, "+-.0123456789") == 0 {
		return amountErr
	}
	return spots.Unknown(strings.TrimRight(word.Raw, "0123456789"))
}
