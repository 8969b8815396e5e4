package tournament

import (
	"slices"

	"croupier/games"
)

// Betting reports whether bets on a hand are open.
func (t *Tournament) Betting() bool {
	return t.Stage == Running && t.Table.View("").Phase != games.Playing
}

// MinimumBet rises evenly from 2% of the starting stack on the first hand to 20% on the last. Where a bet
// holds more than five times its amount it is smaller in proportion, so that it never holds more than that stack.
func (t *Tournament) MinimumBet() games.Chips { return t.minimumBet(t.Table.View("").Cover) }

func (t *Tournament) minimumBet(cover games.Chips) games.Chips {
	return t.minimumAfter(t.Played, cover)
}

func (t *Tournament) minimumAfter(played int, cover games.Chips) games.Chips {
	const usualCover = 5
	if t.Config.Flat > 0 {
		return t.Config.Flat
	}
	stack := t.Config.Stack * usualCover / max(cover, usualCover)
	steps := games.Chips(max(t.Config.Hands-1, 1))
	step := min(games.Chips(played), steps)
	return max(games.Chip, (stack * (2*steps + 18*step) / (100 * steps)).Whole())
}

// leastBet returns the least that an entrant may bet. A stack that cannot cover the minimum goes all in.
func (t *Tournament) leastBet(entrant *Entrant, cover games.Chips) games.Chips {
	return min(t.minimumBet(cover), (entrant.Before / cover).Whole())
}

// Offer is the terms on which an entrant may bet on some spots.
type Offer struct {
	// Least is the least for each wager, and Cover how many times its amount a wager holds.
	Least, Cover games.Chips
	// Funds are the chips free for the new wagers, with those of the wagers that they replace.
	Funds games.Chips
	// Kept are the entrant's earlier wagers on this hand that would stand beside the new ones.
	Kept []games.Wager
}

// Offer returns the terms of a bet on some spots, or the refusal that any such bet would get.
func (t *Tournament) Offer(player games.Player, spots []games.Spot) (Offer, error) {
	entrant := t.Entrant(player)
	if entrant == nil || entrant.Exit > 0 {
		return Offer{}, games.Refuse(games.NoSeat)
	}
	view := t.Table.View("")
	if t.Stage != Running || view.Phase == games.Playing {
		return Offer{}, games.Refuse(games.NothingToDo)
	}
	return t.offer(entrant, spots, view)
}

func (t *Tournament) offer(entrant *Entrant, spots []games.Spot, view games.View) (Offer, error) {
	replaced := slices.Clone(spots)
	if sides := t.Config.Sides; sides[0] != sides[1] {
		first, second := slices.Contains(spots, sides[0]), slices.Contains(spots, sides[1])
		if first && second {
			return Offer{}, games.Refuse(games.BothSides)
		}
		if first || second {
			replaced = append(replaced, sides[:]...)
		}
	}
	offer := Offer{Least: t.leastBet(entrant, view.Cover), Cover: view.Cover, Funds: entrant.Before}
	for _, wager := range view.Waiting.Of(entrant.Player).Wagers {
		if !slices.Contains(replaced, wager.Spot) {
			offer.Kept = append(offer.Kept, wager)
			offer.Funds -= wager.Amount * view.Cover
		}
	}
	return offer, nil
}

// sealedBet turns an action made while bets are open into the bet that the wrapped table should take.
func (t *Tournament) sealedBet(entrant *Entrant, action games.Action, view games.View) (games.Action, error) {
	bet := games.Action{Player: entrant.Player, Move: games.Bet, Replace: true}
	hasBet := len(view.Waiting.Of(entrant.Player).Wagers) > 0
	switch {
	case action.Move == games.Timeout && !hasBet:
		return t.absentBet(entrant, view.Cover), nil
	case action.Move != games.Bet:
		return bet, games.Refuse(games.NothingToDo)
	case len(action.Wagers) == 0:
		return bet, games.Refuse(games.BadAmount)
	}
	var spots []games.Spot
	for _, wager := range action.Wagers {
		spots = append(spots, wager.Spot)
	}
	offer, err := t.offer(entrant, spots, view)
	if err != nil {
		return bet, err
	}
	if slices.ContainsFunc(action.Wagers, func(w games.Wager) bool { return w.Amount < offer.Least }) {
		return bet, &games.Refusal{Reason: games.BelowMinimum, Need: offer.Least}
	}
	if t.Config.Flat > 0 && (games.Entry{Wagers: action.Wagers}).Total() > offer.Least {
		return bet, games.Refuse(games.BadAmount)
	}
	if !action.Replace {
		bet.Wagers = offer.Kept
	}
	bet.Wagers = append(bet.Wagers, action.Wagers...)
	return bet, nil
}

// absentBet is the bet that is made for an entrant who makes none.
func (t *Tournament) absentBet(entrant *Entrant, cover games.Chips) games.Action {
	least := games.Wager{Spot: t.Config.Spot, Amount: t.leastBet(entrant, cover)}
	return games.Action{Player: entrant.Player, Move: games.Bet, Replace: true, Wagers: []games.Wager{least}}
}

// bettors returns who has a bet on the next hand, given the wrapped table's view.
func bettors(view games.View) map[games.Player]bool {
	hasBet := make(map[games.Player]bool, len(view.Waiting))
	for _, entry := range view.Waiting {
		hasBet[entry.Player] = true
	}
	return hasBet
}
