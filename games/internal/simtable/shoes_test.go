package simtable

import (
	"slices"
	"testing"

	"croupier/games/blackjack/count"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/simulate"
)

func TestAShuffleKeepsEveryCard(t *testing.T) {
	random := simulate.Stream(1, 0)
	for decks := 1; decks <= cards.MaxDecks; decks++ {
		s := newPack(decks)
		var shoe [shoeRoom]byte
		s.shuffleInto(&shoe, &random)
		var held [11]int
		for _, value := range shoe[:decks*cards.DeckSize] {
			held[value]++
		}
		if want := append(slices.Repeat([]int{4 * decks}, 9), 16*decks); !slices.Equal(held[1:], want) {
			t.Errorf("%d decks hold %v", decks, held[1:])
		}
	}
}

func TestAShuffleIsUnbiased(t *testing.T) {
	const shuffles = 200_000
	for _, decks := range []int{1, 6, 8} {
		s, random, size := newPack(decks), simulate.Stream(2, 0), decks*cards.DeckSize
		copies := func(valueLessOne int) float64 { return float64(decks * []int{4, 16}[valueLessOne/9]) }
		places, pairs := make([]int, 10*size), make([]int, 10*10)
		var shoe [shoeRoom]byte
		for range shuffles {
			s.shuffleInto(&shoe, &random)
			for at, value := range shoe[:size] {
				places[10*at+int(value-1)]++
			}
			// The last two cards are placed by the same word.
			pairs[10*(shoe[size-2]-1)+shoe[size-1]-1]++
		}
		gametest.ExpectByChance(t, places, func(cell int) float64 { return shuffles * copies(cell%10) / float64(size) }, float64(9*size))
		gametest.ExpectByChance(t, pairs, func(cell int) float64 {
			first, second := copies(cell/10), copies(cell%10)
			if cell/10 == cell%10 {
				second--
			}
			return shuffles * first * second / float64(size*(size-1))
		}, 99)
	}
}

func TestAShoeShuffledInPartsIsWholeAndUnbiased(t *testing.T) {
	const shuffles, size = 100_000, cards.DeckSize
	setup := seat(t, "decks=1", count.HiLo(), "basic").Setup
	setup.Cut = 0
	s := shoes{Engine: Compile(setup)}
	places := make([]int, 10*size)
	for block := range int64(shuffles) {
		// Each shuffle starts from a sorted deck, so that earlier ones cannot hide a bias.
		s.fill(simulate.Stream(4, block))
		for s.shuffled < size {
			s.shuffleMore()
		}
		var held cards.Counts
		for at, value := range s.cards[:size] {
			held[value-1]++
			places[10*at+int(value-1)]++
		}
		if held != cards.FullShoe(1) {
			t.Fatalf("a deck holds %v", held)
		}
	}
	gametest.ExpectByChance(t, places, func(cell int) float64 { return shuffles * float64(cards.FullShoe(1)[cell%10]) / size }, 9*size)
}

func TestAShoeStartsAfterTheCardsThatTheLastRoundTook(t *testing.T) {
	engine := Compile(seat(t, "decks=1 penetration=50", count.HiLo(), "basic").Setup)
	for _, c := range []struct{ dealt, shoe, first uint }{
		{dealt: 30, shoe: 1},
		{dealt: 52, shoe: 1},
		{dealt: 52 + 25, shoe: 1, first: 25},
		{dealt: 52 + 26, shoe: 2},
		{dealt: 104 + 3, shoe: 2, first: 3},
	} {
		dealer := table{round: round{shoes: shoes{Engine: engine}}}
		dealer.fill(simulate.Stream(3, 0))
		for dealer.shuffled < 52*(c.shoe+1) {
			dealer.shuffleMore()
		}
		want := slices.Clone(dealer.cards[52*c.shoe:][:52])
		dealer.dealt = c.dealt
		dealer.changeShoe()
		if !slices.Equal(dealer.cards[:52], want) || dealer.first != c.first {
			t.Errorf("after %d cards, play starts at %d of %v, want %d of %v", c.dealt, dealer.first, dealer.cards[:52], c.first, want)
		}
	}
}
