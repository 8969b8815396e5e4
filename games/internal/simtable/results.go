package simtable

import (
	"croupier/games/blackjack"
	"croupier/games/simulate"
)

const (
	// endMark is the top bit of the mark on a round's last card. The rest of that mark tells the result.
	endMark = 0x80
	// widest is the most that a round can win or lose, in tenths: four doubled hands and insurance.
	widest = 2*10*blackjack.MaxHands + 10
)

// results gives each result that a round can have a mark.
type results struct {
	// marks is indexed by tenths of the bet plus widest, and nets by mark.
	marks [2*widest + 1]byte
	nets  [256]int64
}

func newResults(rules blackjack.Rules) (r results) {
	const lostInsurance = 5
	possible := []int{rules.NaturalTenths(), rules.NaturalTenths() - lostInsurance}
	for tenths := -widest; tenths <= widest; tenths += 5 {
		possible = append(possible, tenths)
	}
	for at, tenths := range possible {
		r.marks[tenths+widest] = endMark + byte(at)
		r.nets[endMark+at] = int64(tenths) * simulate.Unit / 10
	}
	return r
}

func (r *results) mark(tenths int) byte { return r.marks[tenths+widest] }
