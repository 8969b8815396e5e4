package niuniu

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"croupier/games/cards"
)

const (
	// SeenCards is how many of their own cards a player sees in grab mode.
	SeenCards = HandSize - 1
	// Fifths is how many cards may complete them.
	Fifths = cards.DeckSize - SeenCards
)

// Outlook is what four cards may become, and how they fare against five unseen cards of the same deck.
type Outlook struct {
	rules Rules
	// Deals is how many ways there are to deal the fifth card and the other hand. All are equally likely.
	Deals int64
	made  [classCount]int
	// won and lost count the deals by the class of the winner.
	won, lost [classCount]int64
}

// Outlook counts every deal that can follow four different cards.
func (r Rules) Outlook(four [SeenCards]cards.Card) Outlook {
	outlook, rivals := Outlook{rules: r}, r.rivals()
	for five := range completions(four[:]) {
		own, left := r.Classify(five), deckWithout(five)
		outlook.made[own.Class]++
		// A rival of the same class and top rank is beaten only if it can be dealt from these.
		weaker := left
		weaker[own.Top.Rank()] &^= suitOf(own.Top) - 1
		for at := range rivals {
			rival := &rivals[at]
			ways := rival.ways(&left)
			var beaten int64
			switch cmp.Or(cmp.Compare(own.Class, rival.class), cmp.Compare(own.Top.Rank(), rival.top)) {
			case +1:
				beaten = ways
			case 0:
				beaten = rival.ways(&weaker)
			}
			outlook.Deals += ways
			outlook.won[own.Class] += beaten
			outlook.lost[rival.class] += ways - beaten
		}
	}
	return outlook
}

// Makes returns how many of the fifth cards make a class.
func (o *Outlook) Makes(class Class) int { return o.made[class] }

// Chance returns the chance of winning exactly so many stakes, or of losing them if that is negative.
func (o *Outlook) Chance(stakes int) float64 {
	return o.mean(func(own, other Hand) float64 { return indicate(o.rules.Duel(own, other) == stakes) })
}

// Win returns the chance of having the better hand.
func (o *Outlook) Win() float64 {
	return o.mean(func(own, other Hand) float64 { return indicate(Compare(own, other) > 0) })
}

// EV returns the mean number of stakes won.
func (o *Outlook) EV() float64 {
	return o.mean(func(own, other Hand) float64 { return float64(o.rules.Duel(own, other)) })
}

func indicate(happens bool) float64 {
	if happens {
		return 1
	}
	return 0
}

// mean averages a value over the deals. It may depend only on who wins and with what class, as every payment does.
func (o *Outlook) mean(value func(own, other Hand) float64) float64 {
	loser := Hand{Class: NoBull, Top: cards.New(cards.Ace, cards.Spades)}
	var sum float64
	for class := range classCount {
		winner := Hand{Class: class, Top: cards.New(cards.King, cards.Spades)}
		sum += float64(o.won[class])*value(winner, loser) + float64(o.lost[class])*value(loser, winner)
	}
	return sum / float64(o.Deals)
}

// completions yields four cards with each fifth that the deck has left.
func completions(four []cards.Card) iter.Seq[[HandSize]cards.Card] {
	return func(yield func([HandSize]cards.Card) bool) {
		var five [HandSize]cards.Card
		copy(five[:], four)
		for fifth := range cards.Card(cards.DeckSize) {
			five[SeenCards] = fifth
			if !slices.Contains(four, fifth) && !yield(five) {
				return
			}
		}
	}
}

// suitSet has a bit for each suit. The stronger the suit, the lower its bit.
type suitSet uint8

const everySuit suitSet = 1<<suits - 1

func suitOf(card cards.Card) suitSet { return 1 << card.Suit() }

func (s suitSet) size() int { return bits.OnesCount8(uint8(s)) }

// deck has the suits that are left of each rank.
type deck [cards.King + 1]suitSet

func deckWithout(five [HandSize]cards.Card) (left deck) {
	for rank := cards.Ace; rank <= cards.King; rank++ {
		left[rank] = everySuit
	}
	for _, card := range five {
		left[card.Rank()] &^= suitOf(card)
	}
	return left
}

// rival stands for every hand of one pattern.
type rival struct {
	class Class
	top   cards.Rank
	// The first so many of its groups are the different ranks that it has.
	groups  [HandSize]group
	ranks   int
	isFlush bool
}

// group is the cards of one rank in a hand.
type group struct {
	rank   cards.Rank
	copies uint8
}

func (r Rules) rivals() []rival {
	rivals := make([]rival, 0, 2*rankSets)
	eachPattern(func(five [HandSize]cards.Card, _ int) {
		hand := r.Classify(five)
		next := rival{class: hand.Class, top: hand.Top.Rank(), isFlush: true}
		// A pattern's cards come in order of rank.
		for at, card := range five {
			if at == 0 || card.Rank() != five[at-1].Rank() {
				next.groups[next.ranks].rank = card.Rank()
				next.ranks++
			}
			next.groups[next.ranks-1].copies++
			next.isFlush = next.isFlush && card.Suit() == five[0].Suit()
		}
		rivals = append(rivals, next)
	})
	return rivals
}

// choose is Pascal's triangle, as far as the cards of one rank need it.
var choose = [suits + 1][suits + 1]int64{{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}}

// ways counts the hands of the rival's pattern in a deck.
func (r *rival) ways(left *deck) int64 {
	ways, shared := int64(1), everySuit
	for _, group := range r.groups[:r.ranks] {
		ways *= choose[left[group.rank].size()][group.copies]
		shared &= left[group.rank]
	}
	switch flushes := int64(shared.size()); {
	case r.isFlush:
		return flushes
	case r.ranks == HandSize:
		return ways - flushes
	default:
		return ways
	}
}
