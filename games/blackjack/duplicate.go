package blackjack

import (
	"slices"

	"croupier/games"
	"croupier/games/cards"
)

var duplicateTerms = games.Terms{Seats: 200, Cover: 1, Spots: []games.Spot{""}}

// Duplicate is a table at which everyone plays their own copy of the same cards. Each round has a new shuffle.
// Its first four cards are the common hand and the dealer's, in the usual order. Every player draws the same cards
// from the front of the rest, and the dealer draws from the back, so no play changes how the dealer ends.
// Where early surrender is on offer the dealer does not peek at all, and a blackjack takes only the first bets.
// It takes no side bets.
//
// Its fields are exported to be saved; use its methods.
type Duplicate struct {
	Rules Rules           `json:"rules"`
	Cards cards.Shoe      `json:"shoe"`
	Round int             `json:"round"`
	Book  games.Book      `json:"book,omitempty"`
	Live  *duplicateRound `json:"live,omitempty"`

	// settled is the round that the latest step ended, kept for its review.
	settled *duplicateRound
}

type duplicateRound struct {
	Common []cards.Card `json:"common"`
	// Dealer holds the upcard, then the hole card if the rules have one.
	Dealer []cards.Card `json:"dealer"`
	// Front holds the cards that anyone has drawn so far, in order.
	Front    []cards.Card `json:"front,omitempty"`
	Copies   []playerCopy `json:"copies"`
	Insuring bool         `json:"insuring,omitempty"`
}

// playerCopy is one player's copy of the round.
type playerCopy struct {
	Seat seat        `json:"seat"`
	Bet  games.Chips `json:"bet"`
	// Drawn counts the cards that the player has taken from the front.
	Drawn   int      `json:"drawn,omitempty"`
	Choices []choice `json:"choices,omitempty"`
}

type choice struct {
	Move games.Move `json:"move"`
	// Short says that the player could not afford the moves that cost chips.
	Short bool `json:"short,omitempty"`
}

// NewDuplicate returns an empty table. The rules must be valid, and their penetration is not used.
func NewDuplicate(rules Rules) *Duplicate { return &Duplicate{Rules: rules} }

// Shoe returns the table's shoe.
func (d *Duplicate) Shoe() *cards.Shoe { return &d.Cards }

// Step applies an action.
func (d *Duplicate) Step(action games.Action, env games.Env) (games.Outcome, error) {
	switch action.Move {
	case games.Bet:
		return d.Book.Place(action, env, duplicateTerms)
	case games.Leave:
		return d.Book.Withdraw(action.Player, duplicateTerms, d.copyOf(action.Player) != nil)
	case games.Deal:
		return d.deal(env)
	default:
		return d.decide(action, env)
	}
}

func (d *Duplicate) copyOf(player games.Player) *playerCopy {
	if d.Live != nil {
		for i := range d.Live.Copies {
			if d.Live.Copies[i].Seat.Player == player {
				return &d.Live.Copies[i]
			}
		}
	}
	return nil
}

func (r *duplicateRound) offersInsurance() bool { return r.Dealer[0].Rank() == cards.Ace }

func (r *duplicateRound) newCopy(player games.Player, bet games.Chips) playerCopy {
	dealt := hand{Cards: slices.Clone(r.Common), Stake: bet}
	return playerCopy{Seat: seat{Player: player, Hands: []hand{dealt}, Offered: r.offersInsurance()}, Bet: bet}
}

// dealing gives a player their next card. Whoever is first to need a card takes it from the shoe for all.
func (d *Duplicate) dealing(own *playerCopy, env games.Env) dealing {
	return func(hand *[]cards.Card) {
		if own.Drawn == len(d.Live.Front) {
			d.Live.Front = append(d.Live.Front, d.Cards.Draw(d.Rules.Decks, env.Source))
		}
		*hand = append(*hand, d.Live.Front[own.Drawn])
		own.Drawn++
	}
}

func (d *Duplicate) deal(env games.Env) (games.Outcome, error) {
	if d.Live != nil || len(d.Book) == 0 {
		return games.Outcome{}, games.Refuse(games.NothingToDo)
	}
	live := &duplicateRound{}
	for _, hand := range []*[]cards.Card{&live.Common, &live.Dealer, &live.Common} {
		*hand = append(*hand, d.Cards.Draw(d.Rules.Decks, env.Source))
	}
	if !d.Rules.NoHole {
		live.Dealer = append(live.Dealer, d.Cards.Draw(d.Rules.Decks, env.Source))
	}
	live.Insuring = live.offersInsurance()
	for _, entry := range d.Book {
		live.Copies = append(live.Copies, live.newCopy(entry.Player, entry.Total()))
	}
	d.Live = live
	d.Book = nil
	d.settled = nil
	var outcome games.Outcome
	d.advance(&outcome, env)
	return outcome, nil
}

func (d *Duplicate) decide(action games.Action, env games.Env) (games.Outcome, error) {
	own := d.copyOf(action.Player)
	if own == nil {
		return games.Outcome{}, games.Refuse(games.NoSeat)
	}
	s := &own.Seat
	options := s.options(d.Rules, d.Live.Dealer[0], d.Live.Insuring)
	option, outcome, err := buy(options, action, env)
	if err != nil {
		return games.Outcome{}, err
	}
	short := slices.ContainsFunc(options, func(o games.Option) bool { return o.Cost > env.Funds(s.Player) })
	own.Choices = append(own.Choices, choice{Move: option.Move, Short: short})
	turn := s.Turn
	s.Hands[turn].TimedOut = action.Move == games.Timeout && option.Move == Stand
	s.play(option, d.dealing(own, env))
	outcome.Acted = new(s.handView(turn, d.Rules))
	d.advance(&outcome, env)
	return outcome, nil
}

// advance does everything that needs no decision. The dealer peeks only once everyone has answered about
// insurance, since an early finisher would give a blackjack away.
func (d *Duplicate) advance(outcome *games.Outcome, env games.Env) {
	live := d.Live
	if slices.ContainsFunc(live.Copies, func(c playerCopy) bool { return c.Seat.Offered }) {
		return
	}
	live.Insuring = false
	waiting := false
	if !d.endsAtPeek(live) {
		for i := range live.Copies {
			own := &live.Copies[i]
			own.Seat.skipFinishedHands(d.Rules, live.Dealer[0], d.dealing(own, env))
			waiting = waiting || !own.Seat.finished()
		}
	}
	if !waiting {
		d.settle(outcome, env)
	}
}

func (d *Duplicate) endsAtPeek(round *duplicateRound) bool {
	return !d.Rules.NoHole && !d.Rules.peeksLateUnder(round.Dealer[0]) && isNatural(round.Dealer)
}

func (d *Duplicate) settle(outcome *games.Outcome, env games.Env) {
	live := d.Live
	view := d.View("")
	// A review may follow a line that draws further than anyone did.
	live.Front = append(live.Front, d.Cards.Undealt...)
	slices.Reverse(d.Cards.Undealt)
	for len(live.Dealer) < 2 || !isNatural(live.Common) && d.Rules.DealerHits(TotalOf(live.Dealer)) {
		live.Dealer = append(live.Dealer, d.Cards.Draw(d.Rules.Decks, env.Source))
	}
	view.Phase = games.Settled
	view.House = []games.Hand{dealerView(slices.Clone(live.Dealer))}
	view.ShoeEnded = true
	for i := range live.Copies {
		s := &live.Copies[i].Seat
		view.Seats[i] = s.result(live.Dealer, d.Rules)
		outcome.Settle(s.Player, s.held(), view.Seats[i].Net)
	}
	d.Cards.EndRound(true)
	d.Live = nil
	d.settled = live
	d.Round++
	outcome.Settled = &view
}

// View shows the viewer their own copy. Every other seat shows the hand as it was dealt, with the opening moves
// for as long as its player has any to make.
func (d *Duplicate) View(viewer games.Player) games.View {
	live := d.Live
	view := d.Book.View(d.Round, duplicateTerms, live != nil)
	if live == nil {
		return view
	}
	view.House = []games.Hand{{Cards: slices.Clone(live.Dealer[:1]), Hidden: len(live.Dealer) - 1}}
	view.Shuffles = d.Cards.Since(0)
	view.Seats = d.seatViews(viewer)
	queued := make(map[games.Player]int, len(view.Stakes))
	for at, stake := range view.Stakes {
		queued[stake.Player] = at
	}
	view.Stakes = slices.Grow(view.Stakes, len(live.Copies))
	for i := range live.Copies {
		own := &live.Copies[i]
		if at, found := queued[own.Seat.Player]; found {
			view.Stakes[at].Amount += own.Seat.held()
		} else {
			view.Stakes = append(view.Stakes, games.Transfer{Player: own.Seat.Player, Amount: own.Seat.held()})
		}
	}
	return view
}

// seatViews lets players who made the same bet share one slice of hands and one of options. A view is built at every
// step, so a large field would otherwise be slow.
func (d *Duplicate) seatViews(viewer games.Player) []games.Seat {
	live := d.Live
	openings := map[games.Chips]games.Seat{}
	seats := make([]games.Seat, len(live.Copies))
	for i := range live.Copies {
		own := &live.Copies[i]
		s := &own.Seat
		opening, known := openings[own.Bet]
		if !known {
			dealt := live.newCopy("", own.Bet).Seat
			opening = dealt.view(dealt.options(d.Rules, live.Dealer[0], live.Insuring), d.Rules)
			openings[own.Bet] = opening
		}
		shown := opening
		switch {
		case s.Player == viewer:
			shown = s.view(s.options(d.Rules, live.Dealer[0], live.Insuring), d.Rules)
		case !s.Offered && (live.Insuring || s.finished()):
			shown.Options = nil
		}
		if own.hasPlayed() {
			shown.Opening = opening.Options
		}
		shown.Player = s.Player
		shown.Decision = s.Decisions
		seats[i] = shown
	}
	return seats
}

// hasPlayed reports whether the player has made a move on the cards, and not only answered about insurance.
func (c *playerCopy) hasPlayed() bool {
	return slices.ContainsFunc(c.Choices, func(made choice) bool { return made.Move != Insure && made.Move != Decline })
}
