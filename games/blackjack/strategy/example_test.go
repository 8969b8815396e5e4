package strategy_test

import (
	"fmt"

	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
)

func ExampleChart_Play() {
	rules := blackjack.DefaultRules()
	situation, _ := blackjack.NewSituation(rules, cards.FullShoe(rules.Decks), []int{10, 4}, 6)
	fmt.Println(exact.BasicStrategy(rules).Chart.Play(situation), strategy.MimicDealer(rules).Play(situation))
	// Output: stand hit
}
