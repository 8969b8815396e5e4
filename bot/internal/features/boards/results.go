package boards

import (
	"cmp"
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/duel"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// scoreRound puts a round on the boards.
func scoreRound(tx *state.Tx, settled dealer.RoundSettled) {
	table, round := settled.Table, settled.Round
	periods := Of(tx).Current(tx.Now)
	var rivals []games.Seat
	for _, seat := range round.Seats {
		fromHouse := seat.FromComputers
		if seat.AgainstHouse {
			fromHouse = seat.Net
		}
		metHouse := seat.AgainstHouse || fromHouse != 0
		if metHouse && periods.counts(seat.Player) {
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
		if seat.Player != hub.Player {
			periods.addBetween(seat.Player, hub.Player, table.Game, seat.Net)
		}
	}
}

func scoreTitles(tx *state.Tx, ended tournament.Ended) {
	for _, player := range ended.Titled {
		Of(tx).Current(tx.Now).Add(Titles, ended.Game, player, 1)
	}
}

func scoreDuel(tx *state.Tx, decided duel.Decided) {
	Of(tx).Current(tx.Now).addBetween(decided.Winner, decided.Loser, decided.Game, decided.Stake)
}

// addBetween scores both sides of what a player has won from a rival, which is negative for a loss.
func (p Periods) addBetween(player, rival games.Player, id game.ID, won games.Chips) {
	if p.counts(player) {
		p.reckon(player, rival, rivalry{Won: won, Game: id})
	}
	if p.counts(rival) {
		p.reckon(rival, player, rivalry{Won: -won, Game: id})
	}
}

// counts reports whether a player's result is scored. One that a reset is about to wipe belongs to the season before.
func (p Periods) counts(player games.Player) bool { return !bank.In(p.tx).Of(player).ResetDue }
