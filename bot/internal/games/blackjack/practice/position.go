// Package practice makes the trainer's questions and decides which to ask. It has no words and no store.
package practice

import (
	"math"
	"math/rand/v2"
	"slices"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
)

// Position is a hand to decide on, with what the analyzer made of it. It stays answerable if the rules change.
type Position struct {
	Rules blackjack.Rules `json:"rules"`
	Cards []cards.Card    `json:"cards"`
	Up    cards.Card      `json:"up"`
	// Count, if set, is the Hi-Lo true count. Otherwise the shoe is new.
	Count *int `json:"count,omitempty"`
	// Worths are those of the legal moves, in the table's order, which gives nothing away.
	Worths exact.Values `json:"worths"`
	// Basic is the chart's move. Turn, if set, is the index that decides the hand.
	Basic games.Move `json:"basic"`
	Turn  *Turn      `json:"turn,omitempty"`
}

// Turn says that one move is best from a count up, and another below it.
type Turn struct {
	Move  games.Move `json:"move"`
	Below games.Move `json:"below"`
	Index float64    `json:"index"`
}

// valued is a hand by its cards' values, and its moves' worths.
type valued struct {
	hand   []int
	up     int
	worths exact.Values
	basic  games.Move
}

// value asks the analyzer about a hand from a new shoe, or at a count. It reports false if the shoe cannot have it.
func value(rules blackjack.Rules, hand []int, up int, at *int) (valued, bool) {
	situation, possible := blackjack.NewSituation(rules, cards.FullShoe(rules.Decks), hand, up)
	if !possible {
		return valued{}, false
	}
	analyze := exact.Analyze
	if at != nil {
		analyze = func(s blackjack.Situation) (exact.Values, error) {
			return exact.AnalyzeAtCount(s, count.HiLo(), float64(*at))
		}
	}
	values, err := analyze(situation)
	v := valued{hand: hand, up: up, basic: exact.BasicStrategy(rules).Chart.Play(situation)}
	for _, one := range values {
		// More digits would only take room in the store.
		v.worths = append(v.worths, exact.Value{Move: one.Move, EV: math.Round(one.EV*1e6) / 1e6})
	}
	return v, err == nil
}

// dealt gives the values ranks and suits, with no card twice among the first four.
func (v valued) dealt(rules blackjack.Rules, random *rand.Rand) Position {
	const suits, tenRanks = 4, 4
	var hand []cards.Card
	for _, value := range append(slices.Clone(v.hand), v.up) {
		card := cards.New(cards.Rank(value), cards.Suit(random.IntN(suits)))
		if value == 10 {
			card = cards.New(cards.Ten+cards.Rank(random.IntN(tenRanks)), card.Suit())
		}
		for tries := 0; slices.Contains(hand, card) && tries < suits; tries++ {
			card = cards.New(card.Rank(), (card.Suit()+1)%suits)
		}
		hand = append(hand, card)
	}
	own := hand[:len(v.hand)]
	random.Shuffle(len(own), func(i, j int) { own[i], own[j] = own[j], own[i] })
	return Position{Rules: rules, Cards: own, Up: hand[len(own)], Worths: v.worths, Basic: v.basic}
}

// Replay returns any hand as a position from a new shoe. It reports false if the rules leave nothing to decide.
func Replay(rules blackjack.Rules, hand []int, up int, random *rand.Rand) (Position, bool) {
	if !rules.Choices(blackjack.Hold(hand...), up).Any() {
		return Position{}, false
	}
	v, possible := value(rules, hand, up, nil)
	if !possible {
		return Position{}, false
	}
	return v.dealt(rules, random), true
}

// margin is how far the best move is ahead of the next.
func margin(worths exact.Values) float64 {
	inOrder := worths.Ranked()
	return inOrder[0].EV - inOrder[1].EV
}

// Best returns the move that is worth most.
func (p *Position) Best() games.Move { return p.Worths.Best().Move }

// Cost returns the share of the bet that a move gives away, if it is legal.
func (p *Position) Cost(move games.Move) (cost float64, legal bool) {
	at := slices.IndexFunc(p.Worths, func(w exact.Value) bool { return w.Move == move })
	if at < 0 {
		return 0, false
	}
	return p.Worths.Best().EV - p.Worths[at].EV, true
}

// Values returns the values of the hand's cards.
func (p *Position) Values() (values []int) {
	for _, card := range p.Cards {
		values = append(values, card.Value())
	}
	return values
}

// Situation returns the position as it would be in a new shoe.
func (p *Position) Situation() blackjack.Situation {
	situation, _ := blackjack.NewSituation(p.Rules, cards.FullShoe(p.Rules.Decks), p.Values(), p.Up.Value())
	return situation
}

// Challenge rates close choices as hard, and those that are seldom met. Few hands have more than two likely moves.
func (p *Position) Challenge() Challenge {
	const usual, perTenfold, usualMargin, rarely, counting = 1000, 300, 0.1, 150, 250
	difficulty := usual - perTenfold*math.Log10(min(max(margin(p.Worths), 0.005), 2)/usualMargin)
	if held := blackjack.Hold(p.Values()...); held.Total.Soft() || held.Pair > 0 {
		difficulty += rarely
	}
	if p.Count != nil {
		difficulty += counting
	}
	return Challenge{Difficulty: int(difficulty), Choices: 2}
}
