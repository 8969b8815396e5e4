package blackjack

import (
	"slices"

	"croupier/games"
	"croupier/games/cards"
)

// Situation is a decision, with all that a player can know about it and nothing else.
type Situation struct {
	Rules Rules `json:"rules"`
	// Hand and Up are card values, an ace being 1.
	Hand []int `json:"hand"`
	Up   int   `json:"up"`
	// Unseen counts the cards that have not been shown, the hole card among them.
	Unseen cards.Counts `json:"unseen"`
	// Hands is how many hands the player holds: more than one after a split.
	Hands int          `json:"hands"`
	Legal []games.Move `json:"legal"`
	// BeforePeek says that the dealer has a hole card and has yet to check it, as under early surrender.
	BeforePeek bool `json:"before_peek,omitempty"`
}

// Allows reports whether a move is legal.
func (s Situation) Allows(move games.Move) bool { return slices.Contains(s.Legal, move) }

// Peeked reports whether the dealer is known to have no blackjack.
func (s Situation) Peeked() bool { return !s.Rules.NoHole && !s.BeforePeek }

// NewSituation describes an unsplit hand dealt from a shoe, whose counts still include the hand and the
// upcard. It reports false if the shoe does not hold those cards.
func NewSituation(rules Rules, shoe cards.Counts, values []int, up int) (Situation, bool) {
	situation := Situation{Rules: rules, Hand: values, Up: up, Unseen: shoe, Hands: 1}
	situation.BeforePeek = rules.PeeksLate() && len(values) == 2
	situation.Unseen[up-1]--
	for _, value := range values {
		situation.Unseen[value-1]--
	}
	situation.Legal = affordable(optionsOf(rules.allowed(Hold(values...), up), 0), 0)
	return situation, slices.Min(situation.Unseen[:]) >= 0
}

// Situation returns the decision that a player with these funds faces, if there is one.
func (t *Table) Situation(player games.Player, funds games.Chips) (Situation, bool) {
	s := t.seat(player)
	if s == nil || len(t.options(s)) == 0 {
		return Situation{}, false
	}
	situation := Situation{Rules: t.Rules, Up: t.Live.Dealer[0].Value(), Unseen: t.Unseen(), Hands: len(s.Hands)}
	situation.BeforePeek = t.awaitsPeek()
	if !t.Rules.NoHole && t.Live.HoleShoe != t.Cards.Shuffles {
		// The hole card came from a shoe that has run out, so no one set of unseen cards describes the hand.
		situation.Unseen = cards.Counts{}
	}
	for _, card := range s.Hands[s.Turn].Cards {
		situation.Hand = append(situation.Hand, card.Value())
	}
	situation.Legal = affordable(t.options(s), funds)
	return situation, true
}

// Seen counts the cards shown since the shuffle.
func (t *Table) Seen() cards.Counts {
	if !t.Cards.InUse() {
		return cards.Counts{}
	}
	return t.Shown
}

// Unseen counts the cards of the shoe that have not been shown, the hole card among them.
func (t *Table) Unseen() cards.Counts {
	unseen := cards.FullShoe(t.Rules.Decks)
	for i, shown := range t.Seen() {
		unseen[i] = max(0, unseen[i]-shown)
	}
	return unseen
}
