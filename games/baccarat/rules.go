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

// The side bets of Rules.Sides.
const (
	// Lucky6 is the Banker winning on 6.
	Lucky6 games.Spot = "lucky6"
	// Dragon7 is the Banker winning on a 7 of three cards.
	Dragon7 games.Spot = "dragon7"
	// Panda8 is the Player winning on an 8 of three cards.
	Panda8 games.Spot = "panda8"
)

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

// stood takes the place of the points of a third card that the Player did not draw.
const stood = -1

// bankerDraws reports whether the Banker draws to its points, given those of the Player's third card.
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
	sixOnTwo
	sixOnThree
	dragon
	panda
)

// total is a hand's points, and how many cards made them.
type total struct{ points, cards int }

// judge returns all of a coup but its pairs.
func judge(player, banker total) Coup {
	switch {
	case player.points == banker.points:
		return 0
	case player.points > banker.points && player == total{8, 3}:
		return playerWon | panda
	case player.points > banker.points:
		return playerWon
	case banker == total{6, 2}:
		return bankerWon | sixOnTwo
	case banker == total{6, 3}:
		return bankerWon | sixOnThree
	case banker == total{7, 3}:
		return bankerWon | dragon
	default:
		return bankerWon
	}
}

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
	coup = judge(total{Points(player), len(player)}, total{Points(banker), len(banker)})
	return player, banker, coup | pairsOf(player, banker)
}

// pairsOf returns the part of a coup that says which hands opened with a pair.
func pairsOf(player, banker []cards.Card) (coup Coup) {
	if banker[0].Rank() == banker[1].Rank() {
		coup |= bankerPaired
	}
	if player[0].Rank() == player[1].Rank() {
		coup |= playerPaired
	}
	return coup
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
	switch spot {
	case BankerPair:
		return c&bankerPaired != 0
	case PlayerPair:
		return c&playerPaired != 0
	case Lucky6:
		return c&(sixOnTwo|sixOnThree) != 0
	case Dragon7:
		return c&dragon != 0
	case Panda8:
		return c&panda != 0
	default:
		return spot == c.Winner()
	}
}
