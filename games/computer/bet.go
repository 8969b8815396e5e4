package computer

import (
	"croupier/games"
	"croupier/games/odds/staking"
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
	case strategy == Martingale:
		return follow(staking.Martingale, own.LastBet, own.Net)
	default:
		return least
	}
}

// follow returns a system's stake after a bet and its result. The minimum rises as a tournament goes on, so the system
// counts in the smallest amount that there is, and a stake that starts again is raised to the minimum like any other.
func follow(system staking.System, last, net games.Chips) games.Chips {
	if net == 0 {
		return last
	}
	return games.Chips(system.After(staking.State{Stake: int64(last)}, net > 0).Stake)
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
