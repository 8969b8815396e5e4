package parse

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"croupier/bot/internal/text"
	"croupier/games/cards"
)

// Card is a card that may have been typed without its suit.
type Card struct {
	cards.Card
	Suited bool
	// Eleven marks a jack that was typed as 11, which may have been meant for an ace.
	Eleven bool
}

var (
	// In a run a lone 1 could also start 11, 12 or 13, so there it must be written A.
	bareRun     = regexp.MustCompile(`^(?:10|[2-9atjqk])+$`)
	bareCard    = regexp.MustCompile(`(?P<rank>10|[2-9atjqk])`)
	numberCard  = regexp.MustCompile(`^(?P<rank>1[0-3]?)$`)
	suitLast    = regexp.MustCompile(`(?P<rank>1[0-3]?|[2-9atjqk])(?P<suit>[shcd])`)
	suitFirst   = regexp.MustCompile(`(?P<suit>[shcd])(?P<rank>1[0-3]?|[2-9atjqk])`)
	letterRanks = map[string]cards.Rank{"a": cards.Ace, "t": cards.Ten, "j": cards.Jack, "q": cards.Queen, "k": cards.King}
)

func newCardSpelling(lexicon *text.Lexicon) *strings.Replacer {
	letters := map[string]string{}
	for _, topic := range []text.Topic{"rank", "suit"} {
		names := lexicon.Vocabulary(topic)
		for _, name := range names.All() {
			letters[name] = names.Meaning(name)
		}
	}
	// A rank's name may start with a suit's, so the longer is looked for first.
	var pairs []string
	for _, name := range slices.SortedFunc(maps.Keys(letters), func(a, b string) int { return len(b) - len(a) }) {
		pairs = append(pairs, name, letters[name])
	}
	return strings.NewReplacer(pairs...)
}

// Cards reads cards that are split by spaces, commas or dashes, put in brackets, or run together.
func (r *Reader) Cards(words Word) ([]Card, error) {
	var all []Card
	// A dash before the first card is a minus sign.
	if typed := strings.TrimSpace(words.Text); strings.HasPrefix(typed, "-") {
		return nil, text.Refuse("cards.unknown", text.Word(strings.Fields(typed)[0]))
	}
	separator := func(c rune) bool { return strings.ContainsRune(" ,、;+&/-–—[](){}【】「」'", c) }
	for _, word := range strings.FieldsFunc(words.Text, separator) {
		run := r.cardSpelling().Replace(word)
		pattern := numberCard
		switch {
		case bareRun.MatchString(run):
			pattern = bareCard
		case strings.IndexAny(run, "shcd") == 0:
			pattern = suitFirst
		case strings.ContainsAny(run, "shcd"):
			pattern = suitLast
		}
		if pattern.ReplaceAllString(run, "") != "" {
			return nil, text.Refuse("cards.unknown", text.Word(word))
		}
		for _, match := range pattern.FindAllStringSubmatch(run, -1) {
			all = append(all, newCard(pattern, match))
		}
	}
	return all, nil
}

func newCard(pattern *regexp.Regexp, match []string) Card {
	name := match[pattern.SubexpIndex("rank")]
	rank := letterRanks[name]
	if number, err := strconv.Atoi(name); err == nil {
		rank = cards.Rank(number)
	}
	if at := pattern.SubexpIndex("suit"); at >= 0 {
		suit := cards.Suit(strings.Index("shcd", match[at]))
		return Card{Card: cards.New(rank, suit), Suited: true}
	}
	return Card{Card: cards.New(rank, cards.Spades), Eleven: name == "11"}
}

// Versus splits words at "vs", which may be joined to its neighbours.
func (r *Reader) Versus(words Word) (left, right Word, found bool) {
	for _, separator := range r.Vocabulary("versus").All() {
		// The "v" of a rank such as "valete" parts nothing.
		hides := func(rank string) bool { return strings.Contains(rank, separator) && strings.Contains(words.Text, rank) }
		if before, after, found := strings.Cut(words.Text, separator); found && !slices.ContainsFunc(r.Vocabulary("rank").All(), hides) {
			return NewWord(before), NewWord(after), true
		}
	}
	return words, Word{}, false
}

// ContinuesHand reports whether the first of some words is a card of a hand such as "6d 5h vs 2d", given the words
// that came before.
func (r *Reader) ContinuesHand(before, words []Word) bool {
	if _, up, versus := r.Versus(Join(before)); versus {
		return strings.TrimSpace(up.Text) == ""
	}
	if strings.IndexAny(words[0].Text, "123456789") != 0 {
		return false
	}
	hand, _, _ := r.Versus(Join(words))
	_, err := r.Cards(hand)
	return err == nil
}
