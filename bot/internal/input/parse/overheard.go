package parse

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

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
	// Every message of a group comes here once for each language, and most can be dropped unread.
	if !text.Unspaced(words.Text) && !r.mayHoldShorthand(words) {
		return Talk
	}
	split := r.betWords(spots, words)
	if len(split) < 2 || slices.ContainsFunc(split, r.isRemark) || r.runOn(spots, words, split) != "" {
		return Talk
	}
	names := r.countNames(spots, split)
	if names.others > 0 {
		return Talk
	}
	first, second := split[0], split[1]
	bets, err := r.Bets(spots, words)
	complete := err == nil && !slices.ContainsFunc(bets, LacksAmount)
	spotFirst := r.isSpot(spots, first.Text) && r.IsAmount(second)
	// A single digit is more often a hand's points.
	mayBePoints := len(strings.TrimPrefix(r.Figures(second).Text, "+")) == 1 && r.IsFigure(second)
	// One spot's name is also the word "and".
	mayBeSentence := names.misspelt > 0 && r.Vocabulary(everydayTopic).Senses(first.Text) != nil
	switch {
	case spots.isTally(bets):
		return Talk
	case names.shorthand > 0 && spotFirst && names.misspelt == 0:
		return Shorthand
	case names.shorthand > 0 || names.unspaced == 0:
		return Talk
	case spotFirst && (mayBePoints || mayBeSentence):
		return Doubtful
	case spotFirst:
		return Plain
	case complete && strings.IndexAny(first.Text, "123456789") == 0:
		return Doubtful
	default:
		return Talk
	}
}

// mayHoldShorthand reports whether some run of letters ends in a spot's shorthand.
func (r *Reader) mayHoldShorthand(words Word) bool {
	for run := range strings.FieldsFuncSeq(words.Text, func(c rune) bool { return !unicode.IsLetter(c) }) {
		if slices.ContainsFunc(r.Vocabulary(shorthandTopic).All(), func(short string) bool { return strings.HasSuffix(run, short) }) {
			return true
		}
	}
	return false
}

// nameCount sorts the words of an overheard message that are not amounts.
type nameCount struct {
	// unspaced and shorthand are the two kinds of spot name that can be overheard.
	unspaced, shorthand int
	// misspelt words match misspeltSpot, and others are all the rest.
	misspelt, others int
}

func (r *Reader) countNames(spots Spots, words []Word) nameCount {
	var count nameCount
	for _, word := range words {
		switch isSpot := r.isSpot(spots, word.Text); {
		case isSpot && text.Unspaced(word.Text):
			count.unspaced++
		case isSpot && r.Vocabulary(shorthandTopic).Meaning(word.Text) != "":
			count.shorthand++
		case misspeltSpot.MatchString(word.Text):
			count.misspelt++
		case !r.IsAmount(word):
			count.others++
		}
	}
	return count
}

// isRemark knows words that stand where an amount would, but that onlookers use otherwise: "100%" for certain,
// "highest", or a spelled digit.
func (r *Reader) isRemark(word Word) bool {
	figure := r.Figures(word).Text
	spelledDigit := len(figure) == 1 && text.Unspaced(word.Text)
	return figure == "100%" || spelledDigit || r.IsUnheard(word.Text)
}

// everydayTopic has the bot's words that people also say to each other.
const everydayTopic text.Topic = "everyday"

// IsUnheard reports whether a word counts only when it is addressed to the bot.
func (r *Reader) IsUnheard(word string) bool {
	return slices.Contains(r.Vocabulary(everydayTopic).Senses(word), "unheard")
}

// IsQuiet reports whether an overheard word is carried out if it can be, and is otherwise taken for talk.
func (r *Reader) IsQuiet(word string) bool {
	return slices.Contains(r.Vocabulary(everydayTopic).Senses(word), "quiet")
}

// isTally reports whether bets on both sides are more likely a score, or a count of a shoe's wins.
func (s Spots) isTally(bets []Bet) bool {
	const (
		// No side wins more often in one shoe.
		mostWins = 60 * games.Chip
		// Bets tend to be multiples of this, and counts do not.
		roundBet = 10 * games.Chip
	)
	var sides int
	var uneven bool
	for _, bet := range bets {
		if bet.Amount.chips > mostWins {
			return false
		}
		if slices.Contains(s.Sides[:], bet.Spot) {
			sides++
		}
		uneven = uneven || bet.Amount.share != nil || bet.Amount.chips%roundBet != 0
	}
	return sides == len(s.Sides) && uneven
}
