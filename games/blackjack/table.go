package blackjack

import (
	"cmp"
	"slices"

	"croupier/games"
	"croupier/games/cards"
)

var (
	terms          = games.Terms{Seats: 7, Cover: 1, Spots: []games.Spot{""}}
	termsWithSides = games.Terms{Seats: terms.Seats, Cover: terms.Cover, Spots: []games.Spot{"", Pairs, Trio}}
)

// Table is a blackjack table. Its fields are exported to be saved; use its methods.
type Table struct {
	Rules Rules      `json:"rules"`
	Cards cards.Shoe `json:"shoe"`
	// Shown counts the cards of the current shoe that have been face up.
	Shown cards.Counts `json:"shown"`
	Round int          `json:"round"`
	Book  games.Book   `json:"book,omitempty"`
	Live  *round       `json:"live,omitempty"`
}

type round struct {
	Seats []seat `json:"seats"`
	// Dealer holds the upcard, then the hole card if the rules have one.
	Dealer []cards.Card `json:"dealer"`
	// HoleShoe is the number of the shoe that the hole card came from.
	HoleShoe int `json:"hole_shoe"`
	// Shuffles is how many shoes had been started before this round.
	Shuffles int  `json:"shuffles"`
	Insuring bool `json:"insuring,omitempty"`
}

// NewTable returns an empty table. The rules must be valid.
func NewTable(rules Rules) *Table { return &Table{Rules: rules} }

// SetRules changes the rules, which retires the shoe. It does nothing while a round is being played.
func (t *Table) SetRules(rules Rules) {
	if t.Live == nil && rules != t.Rules {
		t.Rules = rules
		t.Cards.EndRound(true)
	}
}

// Shoe returns the table's shoe.
func (t *Table) Shoe() *cards.Shoe { return &t.Cards }

// ShuffleDue reports whether the shoe in use is sure to be retired when the round being played ends.
func (t *Table) ShuffleDue() bool {
	if t.Live == nil {
		return false
	}
	dealt := t.Rules.Decks*cards.DeckSize - len(t.Cards.Undealt)
	return t.Cards.Last || dealt+t.Live.cardsOwed() > t.Rules.Cut()
}

// cardsOwed counts the hands that have yet to get their second card, which comes whatever anyone decides.
func (r *round) cardsOwed() (owed int) {
	if len(r.Dealer) == 1 {
		owed++
	}
	for _, s := range r.Seats {
		for _, h := range s.Hands {
			if len(h.Cards) == 1 {
				owed++
			}
		}
	}
	return owed
}

// Step applies an action.
func (t *Table) Step(action games.Action, env games.Env) (games.Outcome, error) {
	switch action.Move {
	case games.Bet:
		return t.bet(action, env)
	case games.Leave:
		return t.Book.Withdraw(action.Player, terms, t.seat(action.Player) != nil)
	case games.Deal:
		return t.deal(env)
	default:
		return t.decide(action, env)
	}
}

func (t *Table) seat(player games.Player) *seat {
	if t.Live != nil {
		for i := range t.Live.Seats {
			if t.Live.Seats[i].Player == player {
				return &t.Live.Seats[i]
			}
		}
	}
	return nil
}

func (t *Table) options(s *seat) []games.Option {
	return s.options(t.Rules, t.Live.Dealer[0], t.Live.Insuring)
}

// View returns the table with the hole card face down. Every viewer sees the same.
func (t *Table) View(games.Player) games.View {
	view := t.Book.View(t.Round, terms, t.Live != nil)
	if t.Live == nil {
		return view
	}
	view.House = []games.Hand{{Cards: slices.Clone(t.Live.Dealer[:1]), Hidden: len(t.Live.Dealer) - 1}}
	view.Shuffles = t.Cards.Since(t.Live.Shuffles)
	view.Seats = make([]games.Seat, len(t.Live.Seats))
	for i := range t.Live.Seats {
		s := &t.Live.Seats[i]
		view.Seats[i] = s.view(t.options(s), t.Rules)
		view.Hold(s.Player, s.held())
	}
	return view
}

// bet keeps each player's main bet ahead of their side bets, and refuses side bets that would stand alone.
func (t *Table) bet(action games.Action, env games.Env) (games.Outcome, error) {
	if !t.Rules.Sides {
		return t.Book.Place(action, env, terms)
	}
	book := slices.Clone(t.Book)
	outcome, err := book.Place(action, env, termsWithSides)
	if err != nil {
		return games.Outcome{}, err
	}
	wagers := book.Of(action.Player).Wagers
	slices.SortFunc(wagers, func(a, b games.Wager) int { return cmp.Compare(a.Spot, b.Spot) })
	if wagers[0].Spot != "" {
		return games.Outcome{}, games.Refuse(games.NoBet)
	}
	t.Book = book
	return outcome, nil
}
