package blackjack

import (
	"slices"

	"croupier/games"
	"croupier/games/cards"
)

// dealing adds a seat's next card to one of its hands.
type dealing func(hand *[]cards.Card)

// options lists the seat's moves. Nobody plays a hand while insurance is still on offer to anyone.
func (s *seat) options(rules Rules, up cards.Card, insuring bool) []games.Option {
	switch {
	case insuring && s.Offered:
		return []games.Option{{Move: Insure, Cost: s.Hands[0].Stake / 2}, {Move: Decline}}
	case insuring || s.finished():
		return nil
	default:
		return optionsOf(rules.allowed(s.holding(s.Turn), up.Value()), s.Hands[s.Turn].Stake)
	}
}

func optionsOf(choices Choices, stake games.Chips) []games.Option {
	// Few hands have more than three.
	options := make([]games.Option, 0, 3)
	if choices.Hit {
		options = append(options, games.Option{Move: Hit})
	}
	options = append(options, games.Option{Move: Stand})
	if choices.Double {
		options = append(options, games.Option{Move: Double, Cost: stake})
	}
	if choices.Split {
		options = append(options, games.Option{Move: Split, Cost: stake})
	}
	if choices.Surrender {
		options = append(options, games.Option{Move: Surrender})
	}
	return options
}

// affordable returns the moves that cost no more than some funds.
func affordable(options []games.Option, funds games.Chips) (moves []games.Move) {
	for _, option := range options {
		if option.Cost <= funds {
			moves = append(moves, option.Move)
		}
	}
	return moves
}

// choose returns the option that a move asks for. A timeout stands, or declines insurance.
func choose(options []games.Option, move games.Move) (games.Option, error) {
	if len(options) == 0 {
		return games.Option{}, games.Refuse(games.NothingToDo)
	}
	at := slices.IndexFunc(options, func(o games.Option) bool {
		passive := o.Move == Stand || o.Move == Decline
		return o.Move == move || move == games.Timeout && passive
	})
	if at < 0 {
		return games.Option{}, games.Refuse(games.IllegalMove)
	}
	return options[at], nil
}

// buy returns the option that an action asks for, and an outcome that has taken its cost from the player.
func buy(options []games.Option, action games.Action, env games.Env) (games.Option, games.Outcome, error) {
	var outcome games.Outcome
	option, err := choose(options, action.Move)
	if err == nil {
		err = outcome.Take(env, action.Player, option.Cost)
	}
	return option, outcome, err
}

func (s *seat) play(option games.Option, draw dealing) {
	s.Decisions++
	h := &s.Hands[s.Turn]
	switch option.Move {
	case Insure, Decline:
		s.Offered = false
		s.Insurance = option.Cost
	case Hit:
		draw(&h.Cards)
	case Double:
		h.Stake += option.Cost
		h.Doubled = true
		draw(&h.Cards)
		s.Turn++
	case Split:
		second := hand{Cards: []cards.Card{h.Cards[1]}, Stake: option.Cost}
		h.Cards = h.Cards[:1]
		draw(&h.Cards)
		s.Hands = slices.Insert(s.Hands, s.Turn+1, second)
	case Surrender:
		h.Surrendered = true
		s.Turn++
	case Stand:
		s.Turn++
	}
}

func (s *seat) skipFinishedHands(rules Rules, up cards.Card, draw dealing) {
	for ; !s.finished(); s.Turn++ {
		h := &s.Hands[s.Turn]
		if len(h.Cards) == 1 {
			draw(&h.Cards)
		}
		if rules.Choices(s.holding(s.Turn), up.Value()).Any() {
			return
		}
	}
}
