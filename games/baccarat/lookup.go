package baccarat

import "croupier/games/cards"

// MostCards is the most that a coup takes.
const MostCards = 6

// cardRoom is a power of two above every card, so that a mask can replace bounds checks.
const cardRoom = 64

// Lookup is Play worked out beforehand, for simulations. It takes a coup with no jump that depends on the cards.
type Lookup struct {
	// openings is indexed by a hand's first two cards, and points by a third.
	openings [cardRoom][cardRoom]opening
	points   [cardRoom]uint8
	// endings is indexed by the points of the Player's opening, of the Banker's, and of the next two cards.
	endings [10][10][10][10]ending
}

// opening is all that matters of a hand's first two cards. pairs has the marks of both hands if they are a pair.
type opening struct {
	points uint8
	pairs  Coup
}

// ending is all of a coup but its pairs, and how many cards it took.
type ending struct {
	coup  Coup
	cards uint8
}

// NewLookup plays every coup that differs in points.
func NewLookup() *Lookup {
	l := &Lookup{}
	var worth [10]cards.Card
	for first := range cards.Card(cards.DeckSize) {
		l.points[first] = uint8(Points([]cards.Card{first}))
		worth[l.points[first]] = first
		for second := range cards.Card(cards.DeckSize) {
			hand := []cards.Card{first, second}
			l.openings[first][second] = opening{uint8(Points(hand)), pairsOf(hand, hand)}
		}
	}
	for player := range 10 {
		for banker := range 10 {
			for fifth := range 10 {
				for sixth := range 10 {
					next := [MostCards]cards.Card{worth[player], worth[banker], worth[0], worth[0], worth[fifth], worth[sixth]}
					l.endings[player][banker][fifth][sixth] = endingOf(next)
				}
			}
		}
	}
	return l
}

func endingOf(next [MostCards]cards.Card) (e ending) {
	draw := func() cards.Card {
		e.cards++
		return next[e.cards-1]
	}
	var player, banker [3]cards.Card
	_, _, coup := Play(draw, player[:0], banker[:0])
	e.coup = coup &^ (playerPaired | bankerPaired)
	return e
}

// Play returns the coup that a shoe's next cards make, and how many of them it takes.
func (l *Lookup) Play(next *[MostCards]cards.Card) (coup Coup, taken int) {
	player := &l.openings[next[0]%cardRoom][next[2]%cardRoom]
	banker := &l.openings[next[1]%cardRoom][next[3]%cardRoom]
	end := &l.endings[player.points][banker.points][l.points[next[4]%cardRoom]][l.points[next[5]%cardRoom]]
	return end.coup | player.pairs&playerPaired | banker.pairs&bankerPaired, int(end.cards)
}
