package highcard

import (
	"cmp"

	"croupier/games"
	"croupier/games/cards"
)

var terms = games.Terms{Seats: seats, Cover: 1, Spots: []games.Spot{""}}

// table is the game itself, a games.Table. A game that others may import has this part under games/.
type table struct {
	Rules rules      `json:"rules"`
	Cards cards.Shoe `json:"shoe"`
	Round int        `json:"round"`
	Book  games.Book `json:"book,omitempty"`
}

func (t *table) Shoe() *cards.Shoe { return &t.Cards }

func (t *table) View(games.Player) games.View { return t.Book.View(t.Round, terms, false) }

func (t *table) Step(action games.Action, env games.Env) (games.Outcome, error) {
	switch {
	case action.Move == games.Bet:
		return t.Book.Place(action, env, terms)
	case action.Move == games.Leave:
		return t.Book.Withdraw(action.Player, terms, false)
	case action.Move == games.Deal && len(t.Book) > 0:
		return t.deal(env), nil
	default:
		return games.Outcome{}, games.Refuse(games.NothingToDo)
	}
}

// deal gives the house a card from a new deck, and then each player one.
func (t *table) deal(env games.Env) games.Outcome {
	house := t.Cards.Draw(1, env.Source)
	view := games.View{Round: t.Round, Phase: games.Settled, Cover: 1, House: []games.Hand{{Cards: []cards.Card{house}}}}
	outcome := games.Outcome{Settled: &view}
	for _, entry := range t.Book {
		own := t.Cards.Draw(1, env.Source)
		net := entry.Total() * t.stakesWon(own, house)
		hand := games.Hand{Wager: games.Wager{Amount: entry.Total()}, Cards: []cards.Card{own}, Net: net}
		view.Seats = append(view.Seats, games.Seat{Player: entry.Player, Hands: []games.Hand{hand}, Net: net, AgainstHouse: true})
		outcome.Pay(entry.Player, entry.Total()+net)
		outcome.House -= net
	}
	view.Shuffles = t.Cards.Since(0)
	t.Cards.EndRound(true)
	t.Book = nil
	t.Round++
	return outcome
}

func (t *table) stakesWon(own, house cards.Card) games.Chips {
	if own.Rank() == house.Rank() && t.Rules.TiesLose {
		return -1
	}
	return games.Chips(cmp.Compare(own.Rank(), house.Rank()))
}
