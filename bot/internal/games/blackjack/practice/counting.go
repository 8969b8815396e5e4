package practice

import (
	"math"
	"math/rand/v2"

	"croupier/games/blackjack/count"
	"croupier/games/cards"
)

// NumberChoices is how many buttons answer a question about a count.
const NumberChoices = 5

// Stream is some cards to add to a running count.
type Stream struct {
	From  int          `json:"from,omitempty"`
	Cards []cards.Card `json:"cards"`
}

// NewStream carries on from a count, unless that has strayed too far. A better player gets more cards.
func NewStream(from, rating int, random *rand.Rand) *Stream {
	const fewest, most, ratingPerCard, farthest = 7, 21, 50, 12
	if max(from, -from) > farthest {
		from = 0
	}
	stream := &Stream{From: from}
	length := min(max(fewest+(rating-firstRating)/ratingPerCard, fewest), most)
	for _, card := range random.Perm(cards.DeckSize)[:length] {
		stream.Cards = append(stream.Cards, cards.Card(card))
	}
	return stream
}

// Tally returns how many of the cards count plus one, and how many minus one.
func (s *Stream) Tally() (low, high int) {
	for _, card := range s.Cards {
		switch count.HiLo().Tags[card.Value()-1] {
		case 1:
			low++
		case -1:
			high++
		}
	}
	return low, high
}

// Answer returns the running count after the cards.
func (s *Stream) Answer() int {
	low, high := s.Tally()
	return s.From + low - high
}

// Challenge grows with the number of cards.
func (s *Stream) Challenge() Challenge {
	const easiest, perCard = 600, 45
	return Challenge{Difficulty: easiest + perCard*len(s.Cards), Choices: NumberChoices}
}

// Tray is a running count, and how much of a shoe has been discarded.
type Tray struct {
	Running  int `json:"running"`
	Discards int `json:"discards"`
	Decks    int `json:"decks"`
}

// NewTray leaves a number of half decks, or in a small shoe of quarter decks. Its true count is near a whole number.
func NewTray(decks int, random *rand.Rand) *Tray {
	const lowest, counts, nearWhole = -4, 12, 0.2
	part := cards.DeckSize / 2
	if decks <= 2 {
		part /= 2
	}
	for {
		// A last part is never dealt, and with none dealt there is nothing to judge.
		parts := decks * cards.DeckSize / part
		tray := &Tray{Decks: decks, Discards: part * (1 + random.IntN(max(parts-2, 2)))}
		wanted := lowest + random.IntN(counts)
		tray.Running = int(math.Round(float64(wanted) * tray.DecksLeft()))
		if wanted != 0 && math.Abs(tray.Exact()-float64(wanted)) <= nearWhole {
			return tray
		}
	}
}

// DecksLeft returns how many are still in the shoe.
func (t *Tray) DecksLeft() float64 { return float64(t.Decks) - float64(t.Discards)/cards.DeckSize }

// Exact returns the true count.
func (t *Tray) Exact() float64 { return count.True(t.Running, t.Decks*cards.DeckSize-t.Discards) }

// Answer returns the nearest whole true count.
func (t *Tray) Answer() int { return int(math.Round(t.Exact())) }

// Challenge grows with the count, since a misjudged tray changes a high count more.
func (t *Tray) Challenge() Challenge {
	const easiest, perPoint = 950, 70
	return Challenge{Difficulty: easiest + perPoint*max(t.Answer(), -t.Answer()), Choices: NumberChoices}
}
