// Package baccarat is a punto banco table, its exact odds and its scoreboards.
package baccarat

import (
	"croupier/games"
	"croupier/games/cards"
)

// The spots to bet on. The first three also name a coup's winner.
const (
	Banker     games.Spot = "banker"
	Player     games.Spot = "player"
	Tie        games.Spot = "tie"
	BankerPair games.Spot = "bpair"
	PlayerPair games.Spot = "ppair"
)

// Spots returns every spot.
func Spots() []games.Spot { return []games.Spot{Banker, Player, Tie, BankerPair, PlayerPair} }

// DefaultDecks is the usual size of the shoe.
const DefaultDecks = 8

// Reserve is the fewest cards with which a shoe starts another coup.
const Reserve = 16

// Points returns a hand's total, 0 to 9.
func Points(hand []cards.Card) int {
	points := 0
	for _, card := range hand {
		points += card.Value()
	}
	return points % 10
}

const stood = -1

// bankerDraws takes the points of the Player's third card, or stood.
func bankerDraws(banker, third int) bool {
	switch {
	case third == stood:
		return banker <= 5
	case banker <= 2:
		return true
	case banker == 3:
		return third != 8
	default:
		// 4 draws against 2-7, 5 against 4-7 and 6 against 6-7.
		return banker <= 6 && third >= 2*(banker-3) && third <= 7
	}
}

// Coup is how one deal ended.
type Coup uint8

const (
	bankerWon Coup = 1 << iota
	playerWon
	bankerPaired
	playerPaired
)

// Play deals a coup and appends the Player's and the Banker's cards to the slices given.
func Play(draw func() cards.Card, player, banker []cards.Card) (playerHand, bankerHand []cards.Card, coup Coup) {
	for range 2 {
		player = append(player, draw())
		banker = append(banker, draw())
	}
	if max(Points(player), Points(banker)) < 8 {
		third := stood
		if Points(player) <= 5 {
			player = append(player, draw())
			third = player[2].Value() % 10
		}
		if bankerDraws(Points(banker), third) {
			banker = append(banker, draw())
		}
	}
	if lead := Points(banker) - Points(player); lead > 0 {
		coup = bankerWon
	} else if lead < 0 {
		coup = playerWon
	}
	if banker[0].Rank() == banker[1].Rank() {
		coup |= bankerPaired
	}
	if player[0].Rank() == player[1].Rank() {
		coup |= playerPaired
	}
	return player, banker, coup
}

// Winner returns Banker, Player or Tie.
func (c Coup) Winner() games.Spot {
	switch {
	case c&bankerWon != 0:
		return Banker
	case c&playerWon != 0:
		return Player
	default:
		return Tie
	}
}

// Wins reports whether a bet on the spot wins.
func (c Coup) Wins(spot games.Spot) bool {
	return spot == c.Winner() || spot == BankerPair && c&bankerPaired != 0 || spot == PlayerPair && c&playerPaired != 0
}

// Net returns what a wager of whole chips wins.
func (c Coup) Net(wager games.Wager) games.Chips {
	switch {
	case c.Wins(wager.Spot):
		return wager.Amount / games.Chip * Pays(wager.Spot)
	case c.Winner() == Tie && (wager.Spot == Banker || wager.Spot == Player):
		return 0
	default:
		return -wager.Amount
	}
}

// Pays returns what one chip wins on a spot.
func Pays(spot games.Spot) games.Chips {
	switch spot {
	case Banker:
		return games.Chip * 95 / 100
	case Player:
		return games.Chip
	case Tie:
		return 8 * games.Chip
	default:
		return 11 * games.Chip
	}
}
