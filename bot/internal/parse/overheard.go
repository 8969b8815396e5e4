package parse

import (
	"regexp"
	"slices"
	"strings"

	"croupier/bot/internal/text"
	"croupier/games"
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
	if len(split) < 2 || slices.ContainsFunc(split, r.isRemark) || r.runOn(spots, words, split) != "" {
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
	// A single digit is more often a hand's points, and one spot's name is also the word "and".
	mayBeTalk := len(strings.TrimPrefix(r.Figures(split[1]).Text, "+")) == 1 && r.IsFigure(split[1]) ||
		strays > 0 && r.Vocabulary("everyday").Meaning(split[0].Text) != ""
	switch {
	case spots.isTally(bets):
		return Talk
	case shorthand > 0 && spotFirst && strays == 0:
		return Shorthand
	case shorthand > 0 || unspaced == 0:
		return Talk
	case spotFirst && mayBeTalk:
		return Doubtful
	case spotFirst:
		return Plain
	case complete && strings.IndexAny(split[0].Text, "123456789") == 0:
		return Doubtful
	default:
		return Talk
	}
}

// isRemark knows words that stand where an amount would, but that onlookers use otherwise: "100%" for certain,
// "highest", or a spelled digit.
func (r *Reader) isRemark(word Word) bool {
	figure := r.Figures(word).Text
	spelledDigit := len(figure) == 1 && text.Unspaced(word.Text)
	return figure == "100%" || spelledDigit || r.Vocabulary("everyday").Meaning(word.Text) == UnheardWord
}

// UnheardWord is the meaning, under "everyday", of a word that counts only when it is addressed to the bot.
const UnheardWord = "unheard"

// isTally reports whether bets on both sides are more likely a score, or a count of a shoe's wins.
func (s Spots) isTally(bets []Bet) bool {
	const mostWins, round = 60 * games.Chip, 10 * games.Chip
	sides, uneven := 0, false
	for _, bet := range bets {
		if bet.Amount.chips > mostWins {
			return false
		}
		if slices.Contains(s.Sides[:], bet.Spot) {
			sides++
		}
		uneven = uneven || bet.Amount.share != nil || bet.Amount.chips%round != 0
	}
	return sides == len(s.Sides) && uneven
}
