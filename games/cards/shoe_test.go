package cards_test

import (
	"fmt"
	"slices"
	"testing"

	"croupier/games/cards"
	"croupier/games/internal/gametest"
)

func ExampleProof_Order() {
	proof := cards.Proof{Decks: 1, Salt: "table"}
	for i := range proof.Seed {
		proof.Seed[i] = byte(i)
	}
	fmt.Println(proof.Seed.Commitment())
	fmt.Println(proof.Order()[:8])
	// Output:
	// 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
	// [4S 2D 4C 9H 9C TD 9S 6C]
}

func TestShoeDealsWhatItCommittedTo(t *testing.T) {
	var shoe cards.Shoe
	source := cards.Source{NewSeed: gametest.Seeds(7)}
	first := shoe.Commit(source)
	shoe.NextSalt = "a player's 盐"
	var dealt []cards.Card
	second := ""
	for range cards.DeckSize + 3 {
		if dealt = append(dealt, shoe.Draw(1, source)); second == "" {
			second = shoe.Commit(source)
		}
	}
	if len(shoe.Revealed) != 0 || len(shoe.Since(0)) != 2 {
		t.Fatalf("before the round ends: revealed %v, secret %v", shoe.Revealed, shoe.Since(0))
	}
	shoe.EndRound(true)
	for i, want := range []cards.Notice{{Number: 1, Commitment: first, Salt: "a player's 盐"}, {Number: 2, Commitment: second, Salt: "2"}} {
		if got := shoe.Revealed[i].Notice(); got != want {
			t.Errorf("revealed %+v, want %+v", got, want)
		}
	}
	if want := append(shoe.Revealed[0].Order(), shoe.Revealed[1].Order()[:3]...); !slices.Equal(dealt, want) {
		t.Errorf("dealt %v, the proofs say %v", dealt, want)
	}
}

func TestStackingKeepsTheDeckWhole(t *testing.T) {
	var shoe cards.Shoe
	source := cards.Source{NewSeed: gametest.Seeds(7), Stacked: new(gametest.Cards(t, "AS KD 2C"))}
	dealt := []cards.Card{shoe.Draw(1, source), shoe.Draw(1, source), shoe.Draw(1, source)}
	if all := slices.Compact(slices.Sorted(slices.Values(append(shoe.Undealt, dealt...)))); fmt.Sprint(dealt) != "[AS KD 2C]" || len(all) != cards.DeckSize {
		t.Errorf("dealt %v, with %d distinct cards in all", dealt, len(all))
	}
}
