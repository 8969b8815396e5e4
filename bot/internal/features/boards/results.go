package boards

import (
	"cmp"
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/duel"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// scoreRound puts a round on the boards. A round that a reset is about to wipe belongs to the season before.
func scoreRound(tx *state.Tx, settled dealer.RoundSettled) {
	table, round := settled.Table, settled.Round
	periods := Of(tx).Current(tx.Now)
	counts := func(seat games.Seat) bool { return !bank.In(tx).Of(seat.Player).ResetDue }
	var rivals []games.Seat
	for _, seat := range round.Seats {
		fromHouse := seat.FromComputers
		if seat.AgainstHouse {
			fromHouse = seat.Net
		}
		metHouse := seat.AgainstHouse || fromHouse != 0
		if metHouse && counts(seat) {
			periods.Add(Winnings, table.Game, seat.Player, int64(fromHouse))
		}
		if seat.Net -= fromHouse; !metHouse || seat.Net != 0 {
			rivals = append(rivals, seat)
		}
	}
	if len(rivals) == 0 {
		return
	}
	tx.Fetch(format.Each(rivals, func(seat games.Seat) string { return rivalsKey(seat.Player) })...)
	// Every chip goes to or from the banker, or where there is none, to the winner.
	hub := slices.MaxFunc(rivals, func(a, b games.Seat) int { return cmp.Compare(a.Net, b.Net) })
	if at := slices.IndexFunc(rivals, func(seat games.Seat) bool { return seat.Banker }); at >= 0 {
		hub = rivals[at]
	}
	for _, seat := range rivals {
		if seat.Player == hub.Player {
			continue
		}
		if counts(seat) {
			periods.reckon(seat.Player, hub.Player, rivalry{Won: seat.Net, Game: table.Game})
		}
		if counts(hub) {
			periods.reckon(hub.Player, seat.Player, rivalry{Won: -seat.Net, Game: table.Game})
		}
	}
}

func scoreTitles(tx *state.Tx, ended tournament.Ended) {
	for _, player := range ended.Titled {
		Of(tx).Current(tx.Now).Add(Titles, ended.Game, player, 1)
	}
}

func scoreDuel(tx *state.Tx, decided duel.Decided) {
	periods := Of(tx).Current(tx.Now)
	if !bank.In(tx).Of(decided.Winner).ResetDue {
		periods.reckon(decided.Winner, decided.Loser, rivalry{Won: decided.Stake, Game: decided.Game})
	}
	if !bank.In(tx).Of(decided.Loser).ResetDue {
		periods.reckon(decided.Loser, decided.Winner, rivalry{Won: -decided.Stake, Game: decided.Game})
	}
}
