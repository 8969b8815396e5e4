package bank

import "maps"

// Tally counts sound decisions among those made unaided.
type Tally struct {
	Sound     int `json:"sound"`
	Decisions int `json:"decisions"`
}

// Plus returns the sum of two tallies.
func (t Tally) Plus(more Tally) Tally {
	return Tally{Sound: t.Sound + more.Sound, Decisions: t.Decisions + more.Decisions}
}

// Tallies holds a player's tally in each period that has boards, by the period's name.
type Tallies map[string]Tally

// Plus returns the sums of two sets of tallies, and changes neither.
func (t Tallies) Plus(more Tallies) Tallies {
	sums := Tallies{}
	maps.Copy(sums, t)
	for period, tally := range more {
		sums[period] = sums[period].Plus(tally)
	}
	return sums
}
