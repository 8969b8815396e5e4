package games

import "slices"

// Entry is one player's bets on a round that has not been dealt.
type Entry struct {
	Player Player  `json:"player"`
	Wagers []Wager `json:"wagers"`
}

// Total returns the sum of the wagers.
func (e Entry) Total() Chips {
	var total Chips
	for _, wager := range e.Wagers {
		total += wager.Amount
	}
	return total
}

// Book holds the bets on the next round, in order of arrival.
type Book []Entry

// Terms are a game's conditions for taking bets.
type Terms struct {
	Seats int
	// Cover is how many times its amount a wager holds.
	Cover Chips
	// Spots lists what may be bet on. A game without a choice has one empty spot.
	Spots []Spot
}

func (b Book) index(player Player) int {
	return slices.IndexFunc(b, func(e Entry) bool { return e.Player == player })
}

// Of returns a player's entry, which has no wagers if the player has not bet.
func (b Book) Of(player Player) Entry {
	if at := b.index(player); at >= 0 {
		return b[at]
	}
	return Entry{Player: player}
}

// Place accepts a Bet action and takes its stake, or the difference from a bet that it replaces.
func (b *Book) Place(action Action, env Env, terms Terms) (Outcome, error) {
	at := b.index(action.Player)
	if env.Seats > 0 {
		terms.Seats = env.Seats
	}
	if at < 0 && len(*b) >= terms.Seats {
		return Outcome{}, &Refusal{Reason: TableFull, Seats: terms.Seats}
	}
	if len(action.Wagers) == 0 {
		return Outcome{}, Refuse(BadAmount)
	}
	before := b.Of(action.Player)
	after := Entry{Player: action.Player}
	if !action.Replace {
		after.Wagers = slices.Clone(before.Wagers)
	}
	for _, wager := range action.Wagers {
		if wager.Amount <= 0 || wager.Amount > MaxChips || wager.Amount != wager.Amount.Whole() {
			return Outcome{}, Refuse(BadAmount)
		}
		if !slices.Contains(terms.Spots, wager.Spot) {
			return Outcome{}, Refuse(IllegalMove)
		}
		after.Wagers = append(slices.DeleteFunc(after.Wagers, func(w Wager) bool { return w.Spot == wager.Spot }), wager)
	}
	var outcome Outcome
	if err := outcome.Take(env, action.Player, (after.Total()-before.Total())*terms.Cover); err != nil {
		return Outcome{}, err
	}
	if at < 0 {
		*b = append(*b, after)
	} else {
		(*b)[at] = after
	}
	return outcome, nil
}

// Withdraw gives back a player's waiting bets. Seated says that the player holds dealt cards.
func (b *Book) Withdraw(player Player, terms Terms, seated bool) (Outcome, error) {
	at := b.index(player)
	switch {
	case at < 0 && seated:
		return Outcome{}, Refuse(CardsSeen)
	case at < 0:
		return Outcome{}, Refuse(NoBet)
	}
	var outcome Outcome
	outcome.Pay(player, (*b)[at].Total()*terms.Cover)
	*b = slices.Delete(*b, at, at+1)
	return outcome, nil
}

// Settle empties the book in a round that has no decisions, and seats its players in that round's final view.
func (b *Book) Settle(view View, netOf func(Wager) Chips) Outcome {
	outcome := Outcome{Settled: &view}
	for _, entry := range *b {
		seat := Seat{Player: entry.Player, AgainstHouse: true}
		for _, wager := range entry.Wagers {
			net := netOf(wager)
			seat.Hands = append(seat.Hands, Hand{Wager: wager, Net: net})
			seat.Net += net
		}
		view.Seats = append(view.Seats, seat)
		outcome.Settle(entry.Player, entry.Total()*view.Cover, seat.Net)
	}
	*b = nil
	return outcome
}

// View starts the view of a table that has this book and, if playing, a round in progress.
func (b Book) View(round int, terms Terms, playing bool) View {
	view := View{Round: round, Cover: terms.Cover, Waiting: slices.Clone(b)}
	// No player is in a book twice, so Hold's search is not needed.
	view.Stakes = slices.Grow(view.Stakes, len(b))
	for _, entry := range b {
		view.Phase = Betting
		view.Stakes = append(view.Stakes, Transfer{Player: entry.Player, Amount: entry.Total() * terms.Cover})
	}
	if playing {
		view.Phase = Playing
	}
	return view
}
