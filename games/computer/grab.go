package computer

import (
	"math"
	"slices"
	"sync"

	"croupier/games"
	"croupier/games/niuniu"
)

// thresholds are the worths, by niuniu.Prospects, from which a bidder goes to the top level. Below them it takes the lowest.
type thresholds struct {
	// open is for bidding when all so far have passed, and outbid for when the best bid is one short of the top.
	open, outbid float64
	// tiePerson and tieComputer are for a top bid that has been made already.
	tiePerson, tieComputer float64
	// raiseLow is for raising a banker at x1, and raiseHigh one at the top bid.
	raiseLow, raiseHigh float64
}

// never is more than any four cards are worth.
const never = math.MaxFloat64

// byComputers is indexed by how many computers are seated. Each row came from a search for the one against which a person's
// best reply wins least. TestNobodyFarmsTheBidders holds them to that.
var byComputers = [niuniu.MaxComputers + 1]thresholds{
	1: {open: -0.05, outbid: 0.45, tiePerson: never, tieComputer: never, raiseLow: -0.2, raiseHigh: 0.3},
	2: {open: -0.05, outbid: 0.85, tiePerson: never, tieComputer: 0.35, raiseLow: -0.15, raiseHigh: 0.35},
	3: {open: 0.05, outbid: 0.5, tiePerson: 0, tieComputer: 0.35, raiseLow: -0.2, raiseHigh: 0.4},
	4: {open: 0.05, outbid: 0.1, tiePerson: -0.1, tieComputer: 0.25, raiseLow: -0.4, raiseHigh: 0.3},
	5: {open: 0.05, outbid: 0.1, tiePerson: -0.1, tieComputer: 0.25, raiseLow: -0.2, raiseHigh: 0.3},
}

func nextAtGrab(table *niuniu.Table) (games.Action, bool) {
	for _, seat := range table.View("").Seats {
		if seat.IsComputer() && len(seat.Options) > 0 {
			return bidOrRaise(seat.Player, table.View(seat.Player), table.Rules), true
		}
	}
	return games.Action{}, false
}

func bidOrRaise(player games.Player, view games.View, rules niuniu.Rules) games.Action {
	own := view.Seat(player)
	option := own.Options[0]
	if prospectsUnder(rules).Worth(own.Hands[0].Cards) >= threshold(view) {
		option = own.Options[len(own.Options)-1]
	}
	return games.Action{Player: player, Move: option.Move, Level: option.Level}
}

func threshold(view games.View) float64 {
	// The one person sits first.
	person, computers := view.Seats[0], view.Seats[1:]
	limits := byComputers[len(computers)]
	if at := slices.IndexFunc(view.Seats, func(s games.Seat) bool { return s.Banker }); at >= 0 {
		return between(limits.raiseLow, limits.raiseHigh, view.Seats[at].Level-1, niuniu.MaxBid-1)
	}
	switch {
	case slices.ContainsFunc(computers, func(s games.Seat) bool { return s.Level == niuniu.MaxBid }):
		return limits.tieComputer
	case person.Level == niuniu.MaxBid:
		return limits.tiePerson
	default:
		return between(limits.open, limits.outbid, person.Level, niuniu.MaxBid-1)
	}
}

// between goes some of so many steps from low to high.
func between(low, high float64, step, steps int) float64 {
	return low + (high-low)*float64(step)/float64(steps)
}

// prospects has a *niuniu.Prospects for each niuniu.Rules that has been met. There are only a few dozen of those.
var prospects sync.Map

func prospectsUnder(rules niuniu.Rules) *niuniu.Prospects {
	rules.Banker = niuniu.Grab
	known, found := prospects.Load(rules)
	if !found {
		known, _ = prospects.LoadOrStore(rules, niuniu.NewProspects(rules))
	}
	return known.(*niuniu.Prospects)
}
