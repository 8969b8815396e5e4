package blackjack

import (
	"slices"

	"croupier/games"
	"croupier/games/cards"
)

// The labels of a blackjack hand in a view.
const (
	LabelNatural     = "natural"
	LabelBust        = "bust"
	LabelSurrendered = "surrendered"
	LabelTimedOut    = "timed-out"
	LabelCharlie     = "charlie"
)

type hand struct {
	Cards       []cards.Card `json:"cards"`
	Stake       games.Chips  `json:"stake"`
	Surrendered bool         `json:"surrendered,omitempty"`
	TimedOut    bool         `json:"timed_out,omitempty"`
	Doubled     bool         `json:"doubled,omitempty"`
}

func holdingOf(hand []cards.Card) Holding {
	var held Holding
	for _, card := range hand {
		held = held.Draw(card.Value())
	}
	return held
}

type seat struct {
	Player games.Player `json:"player"`
	Hands  []hand       `json:"hands"`
	// Turn is the hand being played, or len(Hands) when the player has finished.
	Turn      int         `json:"turn,omitempty"`
	Offered   bool        `json:"offered,omitempty"`
	Insurance games.Chips `json:"insurance,omitempty"`
	Decisions int         `json:"decisions,omitempty"`
	Sides     []sideBet   `json:"sides,omitempty"`
}

func (s *seat) finished() bool { return s.Turn == len(s.Hands) }

func isNatural(hand []cards.Card) bool { return holdingOf(hand).Natural() }

func (s *seat) holding(at int) Holding {
	held := holdingOf(s.Hands[at].Cards)
	held.Splits = len(s.Hands) - 1
	held.FromAces = held.Splits > 0 && s.Hands[0].Cards[0].Rank() == cards.Ace
	held.Surrendered = s.Hands[at].Surrendered
	return held
}

// unmoved reports whether the player has yet to make a first move on the cards.
func (s *seat) unmoved() bool {
	return !s.finished() && len(s.Hands) == 1 && len(s.Hands[0].Cards) == 2
}

// contests reports whether the dealer's total matters to any of the hands.
func (s *seat) contests(rules Rules) bool {
	for at := range s.Hands {
		if rules.Contests(s.holding(at)) {
			return true
		}
	}
	return false
}

func (s *seat) held() games.Chips {
	held := s.Insurance
	for _, h := range s.Hands {
		held += h.Stake
	}
	for _, bet := range s.Sides {
		held += bet.Stake
	}
	return held
}

func (s *seat) handView(at int, rules Rules) games.Hand {
	h, held := &s.Hands[at], s.holding(at)
	view := games.Hand{Wager: games.Wager{Amount: h.Stake}, Cards: slices.Clone(h.Cards)}
	switch {
	case held.Natural():
		view.Label = LabelNatural
	case held.Total.Points() > 21:
		view.Label = LabelBust
	case rules.IsCharlie(held):
		view.Label = LabelCharlie
	case h.Surrendered:
		view.Label = LabelSurrendered
	case h.TimedOut:
		view.Label = LabelTimedOut
	}
	return view
}

// net returns what one hand wins against the dealer's final cards.
func (s *seat) net(at int, dealer []cards.Card, rules Rules) games.Chips {
	h := &s.Hands[at]
	stake := h.Stake
	// A blackjack that was in the hole all along takes the first bet alone, whatever was added before the peek.
	if isNatural(dealer) && !rules.NoHole {
		if at > 0 {
			return 0
		}
		if h.Doubled {
			stake /= 2
		}
	}
	return stake * games.Chips(rules.NetTenths(s.holding(at), holdingOf(dealer))) / 10
}

func (s *seat) view(options []games.Option, rules Rules) games.Seat {
	shown := games.Seat{Player: s.Player, Insurance: s.Insurance, Options: options, Decision: s.Decisions, AgainstHouse: true}
	for at := range s.Hands {
		shown.Hands = append(shown.Hands, s.handView(at, rules))
		shown.Hands[at].Active = at == s.Turn && len(options) > 0
	}
	for _, bet := range s.Sides {
		shown.Sides = append(shown.Sides, bet.view())
	}
	return shown
}

// result shows the seat with what it wins against the dealer's final cards.
func (s *seat) result(dealer []cards.Card, rules Rules) games.Seat {
	result := s.view(nil, rules)
	result.Net = -s.Insurance
	if isNatural(dealer) {
		result.Net = 2 * s.Insurance
	}
	for at := range s.Hands {
		result.Hands[at].Net = s.net(at, dealer, rules)
		result.Net += result.Hands[at].Net
	}
	for _, bet := range result.Sides {
		result.Net += bet.Net
	}
	return result
}
