package tables

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	fastjson "github.com/go-json-experiment/json"

	"croupier/bot/internal/engine/state"
	"croupier/games"
)

func randomBook(random *rand.Rand, size int) (book games.Book) {
	for at := range size {
		entry := games.Entry{Player: games.Player(fmt.Sprint(`"玩`, at))}
		for range 1 + random.IntN(4) {
			spot := []games.Spot{"", "left", "right"}[random.IntN(3)]
			entry.Wagers = append(entry.Wagers, games.Wager{Spot: spot, Amount: 1 + games.Chips(random.Int64N(int64(games.MaxChips)))})
		}
		book = append(book, entry)
	}
	return book
}

func TestABookOfAnySizeIsStoredWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for size := 1; size <= 200; size++ {
		book := randomBook(random, size)
		stored, err := fastjson.Marshal(book, packingOptions)
		if err != nil || (stored[0] == '"') != (size > largestPlainBook) {
			t.Fatalf("%d entries were stored as %.20s: %v", size, stored, err)
		}
		var read games.Book
		if err := state.Unmarshal(stored, &read, packedBooks); err != nil || !reflect.DeepEqual(read, book) {
			t.Fatalf("%d entries came back as %v: %v", size, read, err)
		}
	}
}

func FuzzBook(f *testing.F) {
	whole := packBook(randomBook(rand.New(rand.NewPCG(3, 4)), 3))
	for end := range whole {
		f.Add(whole[:end])
	}
	f.Fuzz(func(t *testing.T, packed []byte) {
		book, err := unpackBook(packed)
		if err != nil {
			return
		}
		if again, err := unpackBook(packBook(book)); err != nil || !reflect.DeepEqual(again, book) {
			t.Errorf("%v came back as %v: %v", book, again, err)
		}
	})
}
