package blackjack

import (
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/typed"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

// showFaced returns the dealer's cards and a player's, as a hint or a review draws them.
func showFaced(lang *text.Language, up, held []cards.Card, total blackjack.Total) (dealer, own scene.Hand) {
	return scene.Hand{Spot: lang.Say("table.dealer"), Cards: up}, scene.Hand{Spot: lang.Say("page.you"), Cards: held, Figure: phrase.Total(lang, total)}
}

// showDealt marks the asker's hand as the one being decided, so that the page drops the hint when the hand moves on.
func showDealt(lang *text.Language, house, active games.Hand) []scene.Hand {
	dealer, own := showFaced(lang, house.Cards, active.Cards, blackjack.TotalOf(active.Cards))
	dealer.Hidden, own.Active = house.Hidden, true
	return []scene.Hand{dealer, own}
}

// showTyped leaves out the suits, which have no bearing on a hint. A bare total is two cards face down.
func showTyped(lang *text.Language, hand typed.Hand) []scene.Hand {
	dealer, own := showFaced(lang, []cards.Card{hand.Upcard}, hand.Held, blackjack.Sum(hand.Hands[0]...))
	if hand.Held == nil {
		own.Hidden = len(hand.Hands[0])
	}
	return []scene.Hand{withoutSuits(dealer), withoutSuits(own)}
}

// showDecision draws cards of the right values if the real ones were not kept.
func showDecision(lang *text.Language, decision coach.Decision) []scene.Hand {
	total := blackjack.Sum(decision.Hand...)
	if decision.Cards == nil {
		dealer, own := showFaced(lang, cardsWorth(decision.Up), cardsWorth(decision.Hand...), total)
		return []scene.Hand{withoutSuits(dealer), withoutSuits(own)}
	}
	dealer, own := showFaced(lang, decision.Cards[:1], decision.Cards[1:], total)
	return []scene.Hand{dealer, own}
}

func cardsWorth(values ...int) (worth []cards.Card) {
	for _, value := range values {
		worth = append(worth, cards.New(cards.Rank(value), cards.Spades))
	}
	return worth
}

func withoutSuits(hand scene.Hand) scene.Hand {
	hand.Suitless = hand.Cards
	return hand
}
