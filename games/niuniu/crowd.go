package niuniu

import (
	"croupier/games"
	"croupier/games/cards"
)

// The spots of Crowd mode.
const (
	North games.Spot = "north"
	East  games.Spot = "east"
	South games.Spot = "south"
	West  games.Spot = "west"
)

// CrowdSpots returns the spots of Crowd mode, in the order of the deal.
func CrowdSpots() []games.Spot { return []games.Spot{North, East, South, West} }

const crowdSeats = 200

// dealCrowd settles with each spot's hand and then the house's in View.House. The Net of a spot's hand is what
// one chip on it won. The seats hold only wagers.
func (t *Table) dealCrowd(env games.Env) games.Outcome {
	spots := CrowdSpots()
	hands := make([]Hand, len(spots)+1)
	for at := range hands {
		hands[at] = t.Rules.Classify([HandSize]cards.Card(t.drawHand(env)))
	}
	house := hands[len(spots)]

	view := games.View{Round: t.Round, Phase: games.Settled, Mode: string(Crowd), Cover: t.cover(), Shuffles: t.Cards.Since(0)}
	stakesWon := map[games.Spot]games.Chips{}
	for at, spot := range spots {
		stakesWon[spot] = games.Chips(t.Rules.Duel(hands[at], house))
		shown := t.Rules.view(hands[at], 0, stakesWon[spot]*games.Chip)
		shown.Spot = spot
		view.House = append(view.House, shown)
	}
	view.House = append(view.House, t.Rules.view(house, 0, 0))

	t.Cards.EndRound(true)
	t.BookMode = ""
	t.Round++
	return t.Book.Settle(view, func(wager games.Wager) games.Chips { return wager.Amount * stakesWon[wager.Spot] })
}
