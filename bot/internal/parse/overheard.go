package parse

import (
	"regexp"
	"slices"
	"strings"

	"croupier/bot/internal/text"
)

// Fit is how much a message that names no command looks like a bet.
type Fit int

// The fits.
const (
	// Talk is no bet.
	Talk Fit = iota
	// Doubtful is a bet if it can be placed, and otherwise was probably talk.
	Doubtful
	// Plain is a bet, or a bet gone wrong.
	Plain
	// Shorthand is a bet in letters that could also name a product.
	Shorthand
)

// AddressedBet judges words that were meant for the bot.
func (r *Reader) AddressedBet(spots Spots, words Word) Fit {
	_, err := r.Bets(spots, words)
	split := r.betWords(spots, words)
	startsLikeOne := len(split) > 1 && r.isSpot(spots, split[0].Text) && strings.ContainsAny(split[1].Text, "0123456789")
	if err == nil || startsLikeOne {
		return Plain
	}
	return Talk
}

// misspeltSpot is a short unspaced word with a figure after it, standing where a spot and its amount should.
var misspeltSpot = regexp.MustCompile(`^\p{Lo}{1,2}\d+$`)

// OverheardBet judges words that were said to the whole group. Only the whole of a message can be a bet.
func (r *Reader) OverheardBet(spots Spots, words Word) Fit {
	split := r.betWords(spots, words)
	if len(split) < 2 || r.isRemark(split) {
		return Talk
	}
	var unspaced, shorthand, strays int
	for _, word := range split {
		switch isSpot := r.isSpot(spots, word.Text); {
		case isSpot && text.Unspaced(word.Text):
			unspaced++
		case isSpot && r.Vocabulary(shorthandTopic).Meaning(word.Text) != "":
			shorthand++
		case misspeltSpot.MatchString(word.Text):
			strays++
		case !r.IsAmount(word):
			return Talk
		}
	}
	bets, err := r.Bets(spots, words)
	complete := err == nil && !slices.ContainsFunc(bets, LacksAmount)
	spotFirst := r.isSpot(spots, split[0].Text) && r.IsAmount(split[1])
	switch {
	case shorthand > 0 && spotFirst && strays == 0:
		return Shorthand
	case shorthand > 0 || unspaced == 0:
		return Talk
	case spotFirst:
		return Plain
	case complete && strings.IndexAny(split[0].Text, "123456789") == 0:
		return Doubtful
	default:
		return Talk
	}
}

// isRemark knows what onlookers say in the same words as a bet: a score of single digits, or "100%" for certain.
func (r *Reader) isRemark(split []Word) bool {
	digits := 0
	for _, word := range split {
		switch figure := r.Figures(word).Text; {
		case figure == "100%":
			return true
		case len(figure) != 1 || !r.IsFigure(word):
		case figure != word.Text:
			// Nobody spells out a bet of under ten.
			return true
		default:
			digits++
		}
	}
	return digits > 1
}
