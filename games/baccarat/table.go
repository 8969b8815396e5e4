package baccarat

import (
	"croupier/games"
	"croupier/games/cards"
)

// MaxSeats is the most players that a table takes.
const MaxSeats = 200

// Table is a baccarat table. Its fields are exported to be saved; use its methods.
type Table struct {
	Decks int        `json:"decks"`
	Cards cards.Shoe `json:"shoe"`
	Round int        `json:"round"`
	Book  games.Book `json:"book,omitempty"`
	// History holds the coups of the latest shoe.
	History []Coup `json:"history,omitempty"`
	Rules   Rules  `json:"rules,omitzero"`
}

// NewTable returns an empty table with a shoe of 1 to 8 decks.
func NewTable(decks int) *Table { return &Table{Decks: decks} }

// SetDecks changes the size of the shoe, which retires the one in use.
func (t *Table) SetDecks(decks int) {
	if decks != t.Decks {
		t.Decks = decks
		t.Cards.EndRound(true)
	}
}

// SetRules changes what is offered and paid, which retires the shoe in use. It does nothing while bets are waiting.
func (t *Table) SetRules(rules Rules) {
	if len(t.Book) == 0 && rules != t.Rules {
		t.Rules = rules
		t.Cards.EndRound(true)
	}
}

func (t *Table) terms() games.Terms {
	return games.Terms{Seats: MaxSeats, Cover: 1, Spots: t.Rules.Spots()}
}

// Shoe returns the table's shoe.
func (t *Table) Shoe() *cards.Shoe { return &t.Cards }

// View returns the waiting bets. A coup has no decisions, so it is seen only when settled.
func (t *Table) View(games.Player) games.View { return t.Book.View(t.Round, t.terms(), false) }

// Step applies an action.
func (t *Table) Step(action games.Action, env games.Env) (games.Outcome, error) {
	switch {
	case action.Move == games.Bet:
		return t.Book.Place(action, env, t.terms())
	case action.Move == games.Leave:
		return t.Book.Withdraw(action.Player, t.terms(), false)
	case action.Move == games.Deal && len(t.Book) > 0:
		return t.deal(env), nil
	default:
		return games.Outcome{}, games.Refuse(games.NothingToDo)
	}
}

// deal settles with the Player's hand and then the Banker's in View.House, each labelled with the winner.
func (t *Table) deal(env games.Env) games.Outcome {
	shuffles := t.Cards.Shuffles
	if !t.Cards.InUse() {
		t.History = nil
	}
	player, banker, coup := Play(func() cards.Card { return t.Cards.Draw(t.Decks, env.Source) }, nil, nil)
	t.History = append(t.History, coup)

	view := games.View{Round: t.Round, Phase: games.Settled, Cover: 1, Shuffles: t.Cards.Since(shuffles)}
	view.House = []games.Hand{
		{Wager: games.Wager{Spot: Player}, Cards: player, Label: string(coup.Winner())},
		{Wager: games.Wager{Spot: Banker}, Cards: banker, Label: string(coup.Winner())},
	}
	view.ShoeEnded = len(t.Cards.Undealt) < Reserve
	t.Cards.EndRound(view.ShoeEnded)
	t.Round++
	return t.Book.Settle(view, func(wager games.Wager) games.Chips { return t.Rules.Net(coup, wager) })
}

// Left counts the cards that the next coup will be dealt from.
func (t *Table) Left() Ranks {
	if !t.Cards.InUse() {
		return FullShoe(t.Decks)
	}
	var ranks Ranks
	for _, card := range t.Cards.Undealt {
		ranks[card.Rank()-1]++
	}
	return ranks
}
