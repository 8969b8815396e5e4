package recap

import (
	"math"
	"slices"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/store"
)

const (
	// oneBet is a whole bet, in the hundredths that luck is counted in.
	oneBet = 100
	// fewestRounds keeps one good hand from being a period's luck.
	fewestRounds = 5
	// mostCompared bounds the records that one post reads.
	mostCompared = 200
)

// luck is how far ahead a player would be in a period, had each round's stake been one bet. Chips would only find
// whoever bets the most.
type luck struct {
	Period string `json:"period"`
	Rounds int    `json:"rounds"`
	Ahead  int64  `json:"ahead,omitempty"`
}

// luckByPeriod has the latest periods of the schedule, the oldest first.
type luckByPeriod []luck

// in returns the tally of a period, or nil.
func (all luckByPeriod) in(period boards.Period) *luck {
	if at := slices.IndexFunc(all, func(l luck) bool { return l.Period == period.Name }); at >= 0 {
		return &all[at]
	}
	return nil
}

func (all *luckByPeriod) add(period boards.Period, seat games.Seat) {
	stake := stakeOf(seat)
	if stake == 0 {
		return
	}
	if all.in(period) == nil {
		*all = appendLatest(*all, luck{Period: period.Name})
	}
	tally := all.in(period)
	tally.Rounds++
	tally.Ahead += int64(math.Round(oneBet * float64(seat.Net) / float64(stake)))
}

func stakeOf(seat games.Seat) games.Chips {
	stake := seat.Insurance
	for _, hand := range seat.Hands {
		stake += hand.Amount
	}
	for _, side := range seat.Sides {
		stake += side.Amount
	}
	return stake
}

// luckiest returns whoever of a period's net board is the most bets ahead, or "" if nobody is a whole one. Someone who
// has lost chips would not call themselves lucky, and is passed over.
func luckiest(tx *state.Tx, period boards.Period, board []store.Entry) (found games.Player, most luck) {
	players := slices.Clone(board[:min(len(board), mostCompared)])
	players = slices.DeleteFunc(players, func(entry store.Entry) bool { return entry.Points <= 0 })
	tx.Fetch(format.Each(players, func(entry store.Entry) string { return bestsPrefix + entry.Member })...)
	for _, entry := range players {
		var own bests
		if !tx.Peek(bestsPrefix+entry.Member, &own) {
			continue
		}
		if tally := own.Luck.in(period); tally != nil && tally.Rounds >= fewestRounds && tally.Ahead >= max(most.Ahead+1, oneBet) {
			found, most = games.Player(entry.Member), *tally
		}
	}
	return found, most
}
