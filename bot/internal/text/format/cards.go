package format

import "croupier/games/cards"

// Rank writes a rank as "A", "10" or "K".
func Rank(rank cards.Rank) string {
	return [...]string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}[rank-1]
}

// Card writes a card as "10♠".
func Card(card cards.Card) string {
	return Rank(card.Rank()) + [...]string{"♠", "♥", "♣", "♦"}[card.Suit()]
}

// Cards writes cards with spaces between.
func Cards(hand []cards.Card) string { return Join(hand, " ", Card) }

// Grouped writes cards with the first few in brackets, if any.
func Grouped(hand []cards.Card, lead int, write func(cards.Card) string) string {
	rest := Join(hand[lead:], " ", write)
	if lead == 0 {
		return rest
	}
	return "[" + Join(hand[:lead], " ", write) + "] " + rest
}
