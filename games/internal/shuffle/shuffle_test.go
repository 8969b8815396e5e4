package shuffle

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"croupier/games/cards"
	"croupier/games/internal/gametest"
)

func TestAWordIsWideEnoughForEveryBatch(t *testing.T) {
	for before, made := range batches[:cards.MaxDecks*cards.DeckSize] {
		ways := new(big.Int).MulRange(int64(before)+1, int64(before)+batchSize)
		unfair := new(big.Int).Mod(new(big.Int).Lsh(big.NewInt(1), 64), ways)
		if !ways.IsUint64() || made != (batch{ways.Uint64(), unfair.Uint64()}) {
			t.Errorf("the batch after %d cards is %+v, want %v and %v", before, made, ways, unfair)
		}
	}
}

func TestADeckIsUnbiased(t *testing.T) {
	expectUnbiased(t, func(deck *Deck[cards.Card]) (dealt [cards.DeckSize]cards.Card) {
		for at := range dealt {
			dealt[at] = deck.Draw()
		}
		return dealt
	})
}

func TestADeckTakenAtOnceIsUnbiased(t *testing.T) {
	expectUnbiased(t, func(deck *Deck[cards.Card]) [cards.DeckSize]cards.Card {
		return [cards.DeckSize]cards.Card(deck.Take(cards.DeckSize))
	})
}

func expectUnbiased(t *testing.T, deal func(*Deck[cards.Card]) [cards.DeckSize]cards.Card) {
	const size, shuffles = cards.DeckSize, 100_000
	seeds := rand.NewChaCha8([32]byte{9})
	positions := make([]int, size*size)
	// These cards are followed by one of the same batch, and by one of the next.
	neighbours := map[int][]int{4: make([]int, size*(size-1)), batchSize - 1: make([]int, size*(size-1))}
	var deck Deck[cards.Card]
	for range shuffles {
		// Each shuffle starts from a sorted deck, so that earlier ones cannot hide a bias.
		deck.Reset(1, *rand.NewPCG(seeds.Uint64(), seeds.Uint64()), Whole)
		var dealt [size]int
		for at, card := range deal(&deck) {
			dealt[at] = int(card)
			positions[at*size+dealt[at]]++
		}
		for at, pairs := range neighbours {
			pairs[dealt[at]*(size-1)+(dealt[at+1]+size-dealt[at])%size-1]++
		}
	}
	gametest.ExpectByChance(t, positions, func(int) float64 { return float64(shuffles) / size }, size*(size-1))
	for _, pairs := range neighbours {
		gametest.ExpectByChance(t, pairs, func(int) float64 { return float64(shuffles) / (size * (size - 1)) }, size*(size-1)-1)
	}
}
