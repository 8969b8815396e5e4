package niuniu

import (
	"slices"

	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/cards"
	"croupier/games/niuniu"
)

// readHands reads four cards, one hand, or two hands with "vs" between, that one deck could deal.
func readHands(r *parse.Reader, words parse.Word) ([][]parse.Card, error) {
	left, right, versus := r.Versus(words)
	sides := []parse.Word{left}
	if versus {
		sides = append(sides, right)
	}
	var all []parse.Card
	for _, side := range sides {
		typed, err := r.Cards(side)
		if err != nil && r.IsFigure(side) {
			return nil, text.Refuse("cards.not-five", text.Word(side.Raw))
		}
		if err != nil {
			return nil, err
		}
		if len(typed) != niuniu.HandSize && (versus || len(typed) != niuniu.SeenCards) {
			return nil, text.Refuse(text.Either(versus, "cards.five-each", "cards.five"), text.Count(len(typed)))
		}
		all = append(all, typed...)
	}
	if err := fillSuits(all); err != nil {
		return nil, err
	}
	hands := slices.Collect(slices.Chunk(all, niuniu.HandSize))
	for _, hand := range hands {
		breakFlush(hand, all)
	}
	return hands, nil
}

// breakFlush changes a suit that was filled in, so that a hand is a flush only if it was typed as one.
func breakFlush(hand, dealt []parse.Card) {
	if slices.ContainsFunc(hand, func(card parse.Card) bool { return card.Suit() != hand[0].Suit() }) {
		return
	}
	for i, card := range hand {
		if card.Suited {
			continue
		}
		for suit := cards.Spades; suit <= cards.Diamonds; suit++ {
			other := cards.New(card.Rank(), suit)
			if !slices.ContainsFunc(dealt, func(taken parse.Card) bool { return taken.Card == other }) {
				hand[i].Card = other
				return
			}
		}
	}
}

// fillSuits gives each card without a suit one that the deck still has, and refuses what one deck cannot deal.
func fillSuits(typed []parse.Card) error {
	var used [cards.DeckSize]bool
	for _, card := range typed {
		if !card.Suited {
			continue
		}
		if used[card.Card] {
			return text.Refuse("cards.twice", text.Var("card", format.Card(card.Card)))
		}
		used[card.Card] = true
	}
	for i, card := range typed {
		if card.Suited {
			continue
		}
		suit := cards.Spades
		for suit <= cards.Diamonds && used[cards.New(card.Rank(), suit)] {
			suit++
		}
		if suit > cards.Diamonds {
			return text.Refuse("cards.rank", text.Var("rank", format.Rank(card.Rank())))
		}
		typed[i].Card = cards.New(card.Rank(), suit)
		used[typed[i].Card] = true
	}
	return nil
}
