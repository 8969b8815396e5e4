package parse

import (
	"regexp"
	"strconv"
	"strings"

	"croupier/bot/internal/text"
	"croupier/games/cards"
)

// Card is a card that may have been typed without its suit.
type Card struct {
	cards.Card
	Suited bool
}

var (
	cardSpelling = strings.NewReplacer(
		"黑桃", "s", "红桃", "h", "红心", "h", "紅心", "h", "梅花", "c", "草花", "c", "方块", "d", "方片", "d", "方塊", "d",
		"♠", "s", "♤", "s", "♥", "h", "♡", "h", "❤", "h", "♣", "c", "♧", "c", "♦", "d", "♢", "d",
		"ace", "a", "jack", "j", "queen", "q", "king", "k", "ten", "t",
	)
	// In a run a lone 1 could also start 11, 12 or 13, so there it must be written A.
	bareRun     = regexp.MustCompile(`^(?:10|[2-9atjqk])+$`)
	bareCard    = regexp.MustCompile(`(?P<rank>10|[2-9atjqk])`)
	numberCard  = regexp.MustCompile(`^(?P<rank>1[0-3]?)$`)
	suitLast    = regexp.MustCompile(`(?P<rank>1[0-3]?|[2-9atjqk])(?P<suit>[shcd])`)
	suitFirst   = regexp.MustCompile(`(?P<suit>[shcd])(?P<rank>1[0-3]?|[2-9atjqk])`)
	letterRanks = map[string]cards.Rank{"a": cards.Ace, "t": cards.Ten, "j": cards.Jack, "q": cards.Queen, "k": cards.King}
)

// Cards reads cards split by spaces or commas, in brackets, or run together.
func Cards(words []Word) ([]Card, error) {
	var all []Card
	separator := func(r rune) bool { return strings.ContainsRune(" ,、;+[](){}【】「」'", r) }
	for _, word := range strings.FieldsFunc(Join(words).Text, separator) {
		run := cardSpelling.Replace(word)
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
			return nil, text.Refuse("cards.unknown", text.Quote(word))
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
		return Card{cards.New(rank, cards.Suit(strings.Index("shcd", match[at]))), true}
	}
	return Card{Card: cards.New(rank, cards.Spades)}
}

// Versus splits words at "vs", which may be joined to its neighbours.
func Versus(words []Word) (left, right []Word, found bool) {
	line := Join(words).Text
	for _, separator := range []string{"versus", "vs.", "vs", "against", "对", "對", "比", "v"} {
		if before, after, found := strings.Cut(line, separator); found {
			return []Word{NewWord(before)}, []Word{NewWord(after)}, true
		}
	}
	return words, nil, false
}
