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
)

type hand struct {
	Cards       []cards.Card `json:"cards"`
	Stake       games.Chips  `json:"stake"`
	Surrendered bool         `json:"surrendered,omitempty"`
	TimedOut    bool         `json:"timed_out,omitempty"`
}

func (h *hand) points() int { return TotalOf(h.Cards).Points() }

type seat struct {
	Player games.Player `json:"player"`
	Hands  []hand       `json:"hands"`
	// Turn is the hand being played, or len(Hands) when the player has finished.
	Turn      int         `json:"turn,omitempty"`
	Offered   bool        `json:"offered,omitempty"`
	Insurance games.Chips `json:"insurance,omitempty"`
	Decisions int         `json:"decisions,omitempty"`
}

func (s *seat) finished() bool { return s.Turn == len(s.Hands) }

func (s *seat) natural() bool { return len(s.Hands) == 1 && isNatural(s.Hands[0].Cards) }

func isNatural(hand []cards.Card) bool { return len(hand) == 2 && TotalOf(hand).Points() == 21 }

func (s *seat) splitAces() bool { return len(s.Hands) > 1 && s.Hands[0].Cards[0].Rank() == cards.Ace }

// live reports whether the dealer's total matters to any of the hands.
func (s *seat) live() bool {
	return !s.natural() && slices.ContainsFunc(s.Hands, func(h hand) bool { return !h.Surrendered && h.points() <= 21 })
}

func (s *seat) held() games.Chips {
	held := s.Insurance
	for _, h := range s.Hands {
		held += h.Stake
	}
	return held
}

// playOptions lists the moves on the hand whose turn it is.
func (s *seat) playOptions(rules Rules) []games.Option {
	h := &s.Hands[s.Turn]
	options := []games.Option{{Move: Hit}, {Move: Stand}}
	if len(h.Cards) > 2 {
		return options
	}
	unsplit := len(s.Hands) == 1
	if unsplit || rules.DoubleAfterSplit {
		options = append(options, games.Option{Move: Double, Cost: h.Stake})
	}
	if h.Cards[0].Value() == h.Cards[1].Value() && len(s.Hands) < rules.Hands {
		options = append(options, games.Option{Move: Split, Cost: h.Stake})
	}
	if unsplit && rules.LateSurrender {
		options = append(options, games.Option{Move: Surrender})
	}
	return options
}

func (s *seat) handView(at int) games.Hand {
	h := &s.Hands[at]
	view := games.Hand{Wager: games.Wager{Amount: h.Stake}, Cards: slices.Clone(h.Cards)}
	switch {
	case s.natural():
		view.Label = LabelNatural
	case h.points() > 21:
		view.Label = LabelBust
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
	points, dealerPoints := h.points(), TotalOf(dealer).Points()
	switch {
	case s.natural() && isNatural(dealer):
		return 0
	case s.natural():
		return h.Stake * games.Chips(rules.NaturalTenths()) / 10
	case h.Surrendered:
		return -h.Stake / 2
	case points > 21, dealerPoints <= 21 && dealerPoints > points:
		return -h.Stake
	case points == dealerPoints:
		return 0
	default:
		return h.Stake
	}
}

func (s *seat) view(options []games.Option) games.Seat {
	shown := games.Seat{Player: s.Player, Insurance: s.Insurance, Options: options, Decision: s.Decisions, AgainstHouse: true}
	for at := range s.Hands {
		shown.Hands = append(shown.Hands, s.handView(at))
		shown.Hands[at].Active = at == s.Turn && len(options) > 0
	}
	return shown
}

// result shows the seat with what it wins against the dealer's final cards.
func (s *seat) result(dealer []cards.Card, rules Rules) games.Seat {
	result := s.view(nil)
	result.Net = -s.Insurance
	if isNatural(dealer) {
		result.Net = 2 * s.Insurance
	}
	for at := range s.Hands {
		result.Hands[at].Net = s.net(at, dealer, rules)
		result.Net += result.Hands[at].Net
	}
	return result
}
