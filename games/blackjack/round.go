package blackjack

import (
	"slices"

	"croupier/games"
	"croupier/games/cards"
)

// The most pips that a player's hand and the dealer's can take: a hard 20 or 16, then a ten.
const (
	mostHandPips   = 30
	mostDealerPips = 26
)

func (t *Table) drawFaceDown(env games.Env) cards.Card {
	shuffles := t.Cards.Shuffles
	card := t.Cards.Draw(t.Rules.Decks, env.Source)
	if t.Cards.Shuffles != shuffles {
		t.Shown = cards.Counts{}
	}
	return card
}

func (t *Table) drawTo(hand *[]cards.Card, env games.Env) {
	card := t.drawFaceDown(env)
	t.Shown[card.Value()-1]++
	*hand = append(*hand, card)
}

func (t *Table) deal(env games.Env) (games.Outcome, error) {
	if t.Live != nil || len(t.Book) == 0 {
		return games.Outcome{}, games.Refuse(games.NothingToDo)
	}
	if env.FullCover && t.Cards.Left(t.Rules.Decks).Pips() < len(t.Book)*t.Rules.Hands*mostHandPips+mostDealerPips {
		t.Cards.EndRound(true)
	}
	live := &round{Shuffles: t.Cards.Shuffles}
	for _, entry := range t.Book {
		live.Seats = append(live.Seats, seat{Player: entry.Player, Hands: []hand{{Stake: entry.Total()}}})
	}
	t.Live, t.Book = live, nil
	dealToSeats := func() {
		for i := range live.Seats {
			t.drawTo(&live.Seats[i].Hands[0].Cards, env)
		}
	}
	dealToSeats()
	t.drawTo(&live.Dealer, env)
	dealToSeats()
	live.Dealer = append(live.Dealer, t.drawFaceDown(env))
	live.HoleShoe = t.Cards.Shuffles

	live.Insuring = live.Dealer[0].Rank() == cards.Ace
	for i := range live.Seats {
		live.Seats[i].Offered = live.Insuring
	}
	var outcome games.Outcome
	t.advance(&outcome, env)
	return outcome, nil
}

func (t *Table) decide(action games.Action, env games.Env) (games.Outcome, error) {
	s := t.seat(action.Player)
	if s == nil {
		return games.Outcome{}, games.Refuse(games.NoSeat)
	}
	options := t.options(s)
	if len(options) == 0 {
		return games.Outcome{}, games.Refuse(games.NothingToDo)
	}
	move := action.Move
	if move == games.Timeout {
		move = Stand
		if t.Live.Insuring {
			move = Decline
		}
	}
	chosen := slices.IndexFunc(options, func(o games.Option) bool { return o.Move == move })
	if chosen < 0 {
		return games.Outcome{}, games.Refuse(games.IllegalMove)
	}
	var outcome games.Outcome
	if err := outcome.Take(env, s.Player, options[chosen].Cost); err != nil {
		return games.Outcome{}, err
	}
	turn := s.Turn
	s.Hands[turn].TimedOut = action.Move == games.Timeout && move == Stand
	t.play(s, options[chosen], env)
	acted := s.handView(turn)
	outcome.Acted = &acted
	t.advance(&outcome, env)
	return outcome, nil
}

func (t *Table) play(s *seat, option games.Option, env games.Env) {
	s.Decisions++
	h := &s.Hands[s.Turn]
	switch option.Move {
	case Insure, Decline:
		s.Offered, s.Insurance = false, option.Cost
	case Hit:
		t.drawTo(&h.Cards, env)
	case Double:
		h.Stake += option.Cost
		t.drawTo(&h.Cards, env)
		s.Turn++
	case Split:
		second := hand{Cards: []cards.Card{h.Cards[1]}, Stake: option.Cost}
		h.Cards = h.Cards[:1]
		t.drawTo(&h.Cards, env)
		s.Hands = slices.Insert(s.Hands, s.Turn+1, second)
	case Surrender:
		h.Surrendered = true
		s.Turn++
	case Stand:
		s.Turn++
	}
}

// advance does everything that needs no decision, up to settling the round.
func (t *Table) advance(outcome *games.Outcome, env games.Env) {
	live := t.Live
	if slices.ContainsFunc(live.Seats, func(s seat) bool { return s.Offered }) {
		return
	}
	live.Insuring = false
	waiting := false
	if !isNatural(live.Dealer) {
		for i := range live.Seats {
			t.skipFinishedHands(&live.Seats[i], env)
			waiting = waiting || !live.Seats[i].finished()
		}
	}
	if !waiting {
		t.settle(outcome, env)
	}
}

func (t *Table) skipFinishedHands(s *seat, env games.Env) {
	for ; !s.finished(); s.Turn++ {
		h := &s.Hands[s.Turn]
		if len(h.Cards) == 1 {
			t.drawTo(&h.Cards, env)
		}
		if h.points() < 21 && !s.splitAces() {
			return
		}
	}
}

func (t *Table) playDealer(env games.Env) games.Hand {
	live := t.Live
	if live.HoleShoe == t.Cards.Shuffles {
		t.Shown[live.Dealer[1].Value()-1]++
	}
	if slices.ContainsFunc(live.Seats, func(s seat) bool { return s.live() }) {
		for t.Rules.DealerHits(TotalOf(live.Dealer)) {
			t.drawTo(&live.Dealer, env)
		}
	}
	dealer := games.Hand{Cards: live.Dealer}
	if isNatural(live.Dealer) {
		dealer.Label = LabelNatural
	} else if TotalOf(live.Dealer).Points() > 21 {
		dealer.Label = LabelBust
	}
	return dealer
}

func (t *Table) settle(outcome *games.Outcome, env games.Env) {
	dealer := t.playDealer(env)
	view := t.View("")
	view.Phase, view.House = games.Settled, []games.Hand{dealer}
	for i := range t.Live.Seats {
		s, result := &t.Live.Seats[i], &view.Seats[i]
		result.Options, result.Net = nil, -s.Insurance
		if dealer.Label == LabelNatural {
			result.Net = 2 * s.Insurance
		}
		for at := range s.Hands {
			result.Hands[at].Active, result.Hands[at].Net = false, s.net(at, dealer.Cards, t.Rules)
			result.Net += result.Hands[at].Net
		}
		outcome.Pay(s.Player, s.held()+result.Net)
		outcome.House -= result.Net
	}
	t.Cards.EndRound(t.Rules.Decks*cards.DeckSize-len(t.Cards.Undealt) > t.Rules.Cut())
	view.ShoeEnded = !t.Cards.InUse()
	t.Live = nil
	t.Round++
	outcome.Settled = &view
}
