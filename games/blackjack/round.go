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

func (t *Table) dealing(env games.Env) dealing {
	return func(hand *[]cards.Card) { t.drawTo(hand, env) }
}

func (t *Table) deal(env games.Env) (games.Outcome, error) {
	if t.Live != nil || len(t.Book) == 0 {
		return games.Outcome{}, games.Refuse(games.NothingToDo)
	}
	mostPips := len(t.Book)*t.Rules.Hands*mostHandPips + mostDealerPips
	if env.FullCover && t.Cards.Left(t.Rules.Decks).Pips() < mostPips {
		t.Cards.EndRound(true)
	}
	live := &round{Shuffles: t.Cards.Shuffles}
	for _, entry := range t.Book {
		live.Seats = append(live.Seats, newSeat(entry))
	}
	t.Live = live
	t.Book = nil
	dealToSeats := func() {
		for i := range live.Seats {
			t.drawTo(&live.Seats[i].Hands[0].Cards, env)
		}
	}
	dealToSeats()
	t.drawTo(&live.Dealer, env)
	dealToSeats()
	if !t.Rules.NoHole {
		live.Dealer = append(live.Dealer, t.drawFaceDown(env))
		live.HoleShoe = t.Cards.Shuffles
	}

	live.Insuring = live.Dealer[0].Rank() == cards.Ace
	for i := range live.Seats {
		live.Seats[i].Offered = live.Insuring
		live.Seats[i].judgeSides(live.Dealer[0])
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
	option, outcome, err := buy(t.options(s), action, env)
	if err != nil {
		return games.Outcome{}, err
	}
	turn := s.Turn
	s.Hands[turn].TimedOut = action.Move == games.Timeout && option.Move == Stand
	if t.peeksBefore(s, option.Move) && isNatural(t.Live.Dealer) {
		// The hand is lost as it stands, so the move takes no card and no chips.
		outcome, option = games.Outcome{}, games.Option{Move: Stand}
	}
	s.play(option, t.dealing(env))
	outcome.Acted = new(s.handView(turn, t.Rules))
	t.advance(&outcome, env)
	return outcome, nil
}

// peeksBefore reports whether a move gives up the last chance that anyone had to surrender early.
func (t *Table) peeksBefore(mover *seat, move games.Move) bool {
	if !t.Rules.peeksLateUnder(t.Live.Dealer[0]) || t.Live.Insuring || move == Surrender {
		return false
	}
	return !slices.ContainsFunc(t.Live.Seats, func(s seat) bool { return s.Player != mover.Player && s.unmoved() })
}

// awaitsPeek reports whether the dealer is holding off for someone who may still surrender early.
func (t *Table) awaitsPeek() bool {
	mayMove := func(s seat) bool { return s.unmoved() && !s.holding(0).Natural() }
	return t.Rules.peeksLateUnder(t.Live.Dealer[0]) && slices.ContainsFunc(t.Live.Seats, mayMove)
}

// advance does everything that needs no decision, up to settling the round.
func (t *Table) advance(outcome *games.Outcome, env games.Env) {
	live := t.Live
	if slices.ContainsFunc(live.Seats, func(s seat) bool { return s.Offered }) {
		return
	}
	live.Insuring = false
	waiting := false
	if !isNatural(live.Dealer) || t.awaitsPeek() {
		for i := range live.Seats {
			live.Seats[i].skipFinishedHands(t.Rules, live.Dealer[0], t.dealing(env))
			waiting = waiting || !live.Seats[i].finished()
		}
	}
	if !waiting {
		t.settle(outcome, env)
	}
}

func (t *Table) playDealer(env games.Env) games.Hand {
	live := t.Live
	if t.Rules.NoHole {
		t.drawTo(&live.Dealer, env)
	} else if live.HoleShoe == t.Cards.Shuffles {
		t.Shown[live.Dealer[1].Value()-1]++
	}
	if slices.ContainsFunc(live.Seats, func(s seat) bool { return s.contests(t.Rules) }) {
		for t.Rules.DealerHits(TotalOf(live.Dealer)) {
			t.drawTo(&live.Dealer, env)
		}
	}
	return dealerView(live.Dealer)
}

func dealerView(hand []cards.Card) games.Hand {
	dealer := games.Hand{Cards: hand}
	if isNatural(hand) {
		dealer.Label = LabelNatural
	} else if TotalOf(hand).Points() > 21 {
		dealer.Label = LabelBust
	}
	return dealer
}

func (t *Table) settle(outcome *games.Outcome, env games.Env) {
	dealer := t.playDealer(env)
	view := t.View("")
	view.Phase = games.Settled
	view.House = []games.Hand{dealer}
	for i := range t.Live.Seats {
		s := &t.Live.Seats[i]
		view.Seats[i] = s.result(dealer.Cards, t.Rules)
		outcome.Settle(s.Player, s.held(), view.Seats[i].Net)
	}
	t.Cards.EndRound(t.ShuffleDue())
	view.ShoeEnded = !t.Cards.InUse()
	t.Live = nil
	t.Round++
	outcome.Settled = &view
}
