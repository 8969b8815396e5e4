package selfplay

import "croupier/games/blackjack"

// stage is what matters about a decision besides the total and the upcard.
type stage int

const (
	usual stage = iota
	oneShortOfCharlie
	twoShortOfCharlie
	// unchecked is a first move made before the dealer looks for blackjack.
	unchecked
	insuring
	stageCount
)

const (
	// totalCount has room for the points of hard totals, and then of soft ones.
	totalCount = 2 * 22
	upCount    = 10
	spotCount  = int(stageCount) * totalCount * upCount
)

// Spot is what an agent sees of a decision, besides the count: a stage, a total and an upcard. A pair needs no spot
// of its own, because no two pairs have the same total.
// It has one value for splitting, however many hands there are already.
type Spot uint16

// insuranceSpot is the same for every hand.
var insuranceSpot = spotOf(insuring, blackjack.Total{}, 1)

func spotOf(at stage, total blackjack.Total, up int) Spot {
	row := total.Points()
	if total.Soft() {
		row += totalCount / 2
	}
	return Spot((int(at)*totalCount+row)*upCount + up - 1)
}

func (s Spot) stage() stage { return stage(int(s) / upCount / totalCount) }
func (s Spot) row() int     { return int(s) / upCount % totalCount }
func (s Spot) up() int      { return int(s)%upCount + 1 }

// beforeCheck returns the same total and upcard, with the dealer yet to look for blackjack.
func (s Spot) beforeCheck() Spot {
	return Spot(int(s) + int(unchecked-s.stage())*totalCount*upCount)
}

func stageOf(rules blackjack.Rules, held blackjack.Holding) stage {
	switch rules.Charlie - held.Cards {
	case 1:
		return oneShortOfCharlie
	case 2:
		return twoShortOfCharlie
	default:
		return usual
	}
}
