package rare_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"croupier/games/baccarat"
	"croupier/games/cards"
	"croupier/games/niuniu"
	"croupier/games/rare"
)

func parse(t *testing.T, codes string) []cards.Card {
	t.Helper()
	parsed, err := cards.Parse(codes)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// tally counts ordered deals by walking through them, which shares no formula with the package.
type tally struct {
	// stock has one card for each group that the game cannot tell apart, and left how many of the group remain.
	stock []cards.Card
	left  []int64
	dealt []cards.Card
}

func byCard(decks int) *tally {
	all := &tally{}
	for card := range cards.Card(cards.DeckSize) {
		all.stock, all.left = append(all.stock, card), append(all.left, int64(decks))
	}
	return all
}

func byRank(decks int) *tally {
	return &tally{stock: byCard(decks).stock[:13], left: slices.Repeat([]int64{4 * int64(decks)}, 13)}
}

func (w *tally) walk(length int, ways int64, visit func(dealt []cards.Card, ways int64)) {
	if len(w.dealt) == length {
		visit(w.dealt, ways)
		return
	}
	for at, card := range w.stock {
		if copies := w.left[at]; copies > 0 {
			w.left[at]--
			w.dealt = append(w.dealt, card)
			w.walk(length, ways*copies, visit)
			w.dealt = w.dealt[:len(w.dealt)-1]
			w.left[at]++
		}
	}
}

func (w *tally) chance(length int, matches func([]cards.Card) bool) *big.Rat {
	var matching, all int64
	w.walk(length, 1, func(dealt []cards.Card, ways int64) {
		all += ways
		if matches(dealt) {
			matching += ways
		}
	})
	return big.NewRat(matching, all)
}

func wantChance(t *testing.T, decks int, got rare.Hand, kind rare.Kind, want *big.Rat) {
	t.Helper()
	if got.Kind != kind || big.NewRat(got.Ways, max(got.Deals, 1)).Cmp(want) != 0 {
		t.Errorf("%d decks: got %+v, want %s at %s", decks, got, kind, want)
	}
}

func natural(two []cards.Card) bool {
	return two[0].Value()*two[1].Value() == 10 && two[0].Value()+two[1].Value() == 11
}

func suited(hand []cards.Card) bool {
	return !slices.ContainsFunc(hand, func(card cards.Card) bool { return card.Suit() != hand[0].Suit() })
}

func ranked(want ...cards.Rank) func([]cards.Card) bool {
	return func(hand []cards.Card) bool {
		got := []cards.Rank{hand[0].Rank(), hand[1].Rank(), hand[2].Rank()}
		slices.Sort(got)
		return slices.Equal(got, want)
	}
}

func TestBlackjackChancesEqualACountOfEveryDeal(t *testing.T) {
	spades := func(two []cards.Card) bool {
		return natural(two) && suited(two) && two[0].Suit() == cards.Spades && max(two[0].Rank(), two[1].Rank()) == cards.Jack
	}
	for _, c := range []struct {
		own     string
		kind    rare.Kind
		matches func([]cards.Card) bool
	}{
		{"KH AS", rare.Natural, natural},
		{"AH TH", rare.SuitedNatural, func(two []cards.Card) bool { return natural(two) && suited(two) }},
		{"JS AS", rare.SpadeNatural, spades},
		{"8S 6H 7S", rare.SixSevenEight, ranked(6, 7, 8)},
		{"7D 8D 6D", rare.SuitedSixSevenEight, func(three []cards.Card) bool { return suited(three) && ranked(6, 7, 8)(three) }},
		{"7S 7H 7D", rare.Sevens, ranked(7, 7, 7)},
		{"7C 7C 7C", rare.SuitedSevens, func(three []cards.Card) bool { return suited(three) && ranked(7, 7, 7)(three) }},
	} {
		for _, decks := range []int{1, 3, 6, 8} {
			own := parse(t, c.own)
			if want := byCard(decks).chance(len(own), c.matches); want.Sign() > 0 {
				wantChance(t, decks, rare.Blackjack(decks, own, parse(t, "9S 9H")), c.kind, want)
			}
		}
	}
	for decks := 1; decks <= cards.MaxDecks; decks++ {
		both := byRank(decks).chance(4, func(four []cards.Card) bool { return natural(four[:2]) && natural(four[2:]) })
		wantChance(t, decks, rare.Blackjack(decks, parse(t, "AH KH"), parse(t, "QD AC")), rare.TwoNaturals, both)
		if got := rare.Blackjack(decks, parse(t, "AS JS"), parse(t, "QD AC")); got.Kind != rare.SpadeNatural {
			t.Errorf("%d decks: the spades against a blackjack are %+v", decks, got)
		}
	}
}

func TestOtherTwentyOnesAreOrdinary(t *testing.T) {
	for _, own := range []string{"6S 6S 9S", "5H 8H 8H", "AS 5S 5S", "AS KS KS", "6S 7S 7S AS", "KS QS", "7S 7S"} {
		if got := rare.Blackjack(6, parse(t, own), parse(t, "AH KH")); got != (rare.Hand{}) || got.OneIn() != 0 {
			t.Errorf("%s is %+v", own, got)
		}
	}
}

// A shoe that runs out within a round is replaced, and can then deal more copies of a card than it holds.
func TestAHandThatOneShoeCannotDealIsItsNextBestKind(t *testing.T) {
	if got := rare.Blackjack(1, parse(t, "7C 7C 7C"), parse(t, "9S 9H")); got.Kind != rare.Sevens || got.OneIn() != 5525 {
		t.Errorf("got %+v", got)
	}
}

// Every six cards are dealt by the game's own rules. Each kind must be as likely as the coups that fit its description,
// and each coup must be given the rarest of those that it fits.
func TestBaccaratChancesEqualACountOfEveryDeal(t *testing.T) {
	kinds := []rare.Kind{rare.Dragon, rare.Panda, rare.TwoNines, rare.TwoPairs, rare.FourAlike, rare.SixTens}
	for _, decks := range []int{1, 8} {
		ways, all := make([]int64, len(kinds)), int64(0)
		var given [1 << 6]rare.Hand
		var playerRoom, bankerRoom [3]cards.Card
		byRank(decks).walk(6, 1, func(six []cards.Card, count int64) {
			next := 0
			player, banker, coup := baccarat.Play(func() cards.Card { next++; return six[next-1] }, playerRoom[:0], bankerRoom[:0])
			pairs := coup.Wins(baccarat.PlayerPair) && coup.Wins(baccarat.BankerPair)
			fitted := 0
			for at, fits := range [...]bool{
				coup.Wins(baccarat.Dragon7),
				coup.Wins(baccarat.Panda8),
				next == 4 && coup.Wins(baccarat.Tie) && baccarat.Points(player) == 9,
				pairs,
				pairs && six[0] == six[1],
				slices.Min(six).Value() == 10,
			} {
				if fits {
					ways[at] += count
					fitted |= 1 << at
				}
			}
			all += count
			got := rare.Baccarat(decks, player, banker)
			if earlier := given[fitted]; got != earlier && (fitted == 0 || earlier.Kind != "") {
				t.Fatalf("%v against %v is %+v, and its like was %+v", player, banker, got, earlier)
			}
			given[fitted] = got
		})
		for fitted, got := range given {
			rarest := -1
			for at := range kinds {
				if fitted&(1<<at) != 0 && (rarest < 0 || ways[at] < ways[rarest]) {
					rarest = at
				}
			}
			if got.Kind != "" {
				wantChance(t, decks, got, kinds[rarest], big.NewRat(ways[rarest], all))
			}
		}
		for _, kind := range kinds {
			if !slices.ContainsFunc(given[:], func(hand rare.Hand) bool { return hand.Kind == kind }) {
				t.Errorf("%d decks: no coup is %s", decks, kind)
			}
		}
	}
}

// The ways come from a program that shares no code with this one.
func TestTheDragonAndThePandaAtEightDecks(t *testing.T) {
	const deals = 4_998_398_275_503_360
	wantChance(t, 8, rare.Baccarat(8, parse(t, "KS 6H"), parse(t, "KH 2H 5C")), rare.Dragon, big.NewRat(112_633_011_329_024, deals))
	wantChance(t, 8, rare.Baccarat(8, parse(t, "KH 2H 6C"), parse(t, "KS 7H")), rare.Panda, big.NewRat(172_660_763_262_976, deals))
}

// The counts are of the 2,598,960 hands of one deck, and follow from the definitions and not from the census.
func TestNiuniuChancesFollowTheRules(t *testing.T) {
	usual, narrow, extras := niuniu.Rules{}, niuniu.Rules{SmallUnder5: true, FlowerFaces: true}, niuniu.Rules{Extras: true}
	for _, c := range []struct {
		rules niuniu.Rules
		five  string
		kind  rare.Kind
		ways  int64
	}{
		// Of the 13 x 48 fours of a kind, four aces with a 2 to a 6 and four 2s with an ace are five-smalls.
		{usual, "9S 9H 9C 9D KS", "bomb", 13*48 - 5*4 - 4},
		{narrow, "AS AH AC AD 5S", "bomb", 13*48 - 3*4 - 4},
		// This one is a sum over the sets of ranks that total 10 or less.
		{usual, "AS AH AC AD 5S", "five-small", 848},
		// Five of the 16 or the 12 cards, less the bombs among them.
		{usual, "TS JH QC KD KS", "five-flower", 4368 - 4*12},
		{narrow, "JS JH QC KD KS", "five-flower", 792 - 3*8},
		// The ace is low, so there are nine straights in each suit.
		{extras, "5H 6H 7H 8H 9H", "straight-flush", 9 * 4},
		{extras, "2H 6H 7H 8H KH", "flush", 4*1287 - 9*4},
		{usual, "2H 6H 7H 8H KH", "", 0},
		{usual, "KS QS JS 4H 5H", "", 0},
	} {
		wantChance(t, 1, rare.Niuniu(c.rules, [5]cards.Card(parse(t, c.five))), c.kind, big.NewRat(c.ways, 2_598_960))
	}
}

func TestEachNiuniuHandIsDealtAsOftenAsItSays(t *testing.T) {
	const deals = 1_000_000
	random, deck := rand.New(rand.NewPCG(1, 2)), byCard(1).stock
	seen := map[rare.Hand]float64{}
	for range deals {
		for at := range niuniu.HandSize {
			other := at + random.IntN(len(deck)-at)
			deck[at], deck[other] = deck[other], deck[at]
		}
		seen[rare.Niuniu(niuniu.Rules{Extras: true}, [5]cards.Card(deck))]++
	}
	delete(seen, rare.Hand{})
	if len(seen) != 8 {
		t.Errorf("saw %v", seen)
	}
	for hand, count := range seen {
		if expected := deals * float64(hand.Ways) / float64(hand.Deals); math.Abs(count-expected) > 4*math.Sqrt(expected) {
			t.Errorf("%+v came %.0f times, against %.0f", hand, count, expected)
		}
	}
}

func TestOneInIsTheNearestWhole(t *testing.T) {
	for ways, want := range map[int64]int64{624: 4165, 600: 4332, 36: 72_193} {
		if got := (rare.Hand{Ways: ways, Deals: 2_598_960}).OneIn(); got != want {
			t.Errorf("%d ways are 1 in %d", ways, got)
		}
	}
}
