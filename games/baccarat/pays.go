package baccarat

import "croupier/games"

// Rules are what a table takes bets on and pays. The zero Rules take a 5% commission and no side bets.
type Rules struct {
	// NoCommission pays Banker 1:1, but half when it wins on 6.
	NoCommission bool `json:"no_commission,omitempty"`
	// Sides offers Lucky6, Dragon7 and Panda8.
	Sides bool `json:"sides,omitempty"`
}

// Spots returns every spot that the rules offer.
func (r Rules) Spots() []games.Spot {
	spots := []games.Spot{Banker, Player, Tie, BankerPair, PlayerPair}
	if r.Sides {
		return append(spots, Lucky6, Dragon7, Panda8)
	}
	return spots
}

// Pays returns what one chip wins on a spot under the zero Rules. For Lucky6 that is with two cards.
func Pays(spot games.Spot) games.Chips { return Rules{}.pays(0, spot) }

// pays returns what one chip wins on a spot that a coup has made a winner.
func (r Rules) pays(coup Coup, spot games.Spot) games.Chips {
	switch {
	case spot == Banker && !r.NoCommission:
		return games.Chip * 95 / 100
	case spot == Banker && coup.Wins(Lucky6):
		return games.Chip / 2
	case spot == Banker, spot == Player:
		return games.Chip
	case spot == Tie:
		return 8 * games.Chip
	case spot == Lucky6 && coup&sixOnThree != 0:
		return 20 * games.Chip
	case spot == Lucky6:
		return 12 * games.Chip
	case spot == Dragon7:
		return 40 * games.Chip
	case spot == Panda8:
		return 25 * games.Chip
	default:
		return 11 * games.Chip
	}
}

// Net returns what a wager of whole chips wins on a coup.
func (r Rules) Net(coup Coup, wager games.Wager) games.Chips {
	switch {
	case coup.Wins(wager.Spot):
		return wager.Amount / games.Chip * r.pays(coup, wager.Spot)
	case coup.Winner() == Tie && (wager.Spot == Banker || wager.Spot == Player):
		return 0
	default:
		return -wager.Amount
	}
}

// EV returns what a bet of 1 on a spot wins on average under the zero Rules.
func (o Odds) EV(spot games.Spot) float64 { return Rules{}.EV(o, spot) }

// EV returns what a bet of 1 on a spot wins on average.
func (r Rules) EV(odds Odds, spot games.Spot) float64 {
	var won int64
	for coup, deals := range odds.endings(spot) {
		won += deals * int64(r.Net(Coup(coup), games.Wager{Spot: spot, Amount: games.Chip}))
	}
	return float64(won) / float64(odds.Total*int64(games.Chip))
}
