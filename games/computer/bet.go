package computer

import (
	"croupier/games"
	"croupier/games/tournament"
)

// bet stakes what the strategy asks for, or as near to that as the minimum and the stack allow.
func bet(turn tournament.Turn) games.Action {
	offer := turn.Offer
	most := (offer.Funds / offer.Cover).Whole()
	wager := games.Wager{Spot: spot(turn), Amount: min(max(wanted(turn), offer.Least), most)}
	return games.Action{Player: turn.Entrant.Player, Move: games.Bet, Wagers: []games.Wager{wager}}
}

func wanted(turn tournament.Turn) games.Chips {
	own, least := turn.Entrant, turn.Offer.Least
	switch strategy, _ := own.Player.Strategy(); {
	case turn.Config.Flat > 0:
		return least
	case strategy == Counter:
		return least * games.Chips(unitsByCount(turn.Table))
	case strategy == Martingale && own.Net < 0:
		return 2 * own.LastBet
	case strategy == Martingale && own.Net == 0:
		return own.LastBet
	default:
		return least
	}
}

// spot has every second computer of a strategy back the other side, where there is one, or the two would always tie.
func spot(turn tournament.Turn) games.Spot {
	usual := turn.Config.Spot
	if _, nth := turn.Entrant.Player.Strategy(); nth%2 == 1 {
		return usual
	}
	for _, side := range turn.Config.Sides {
		if side != "" && side != usual {
			return side
		}
	}
	return usual
}
