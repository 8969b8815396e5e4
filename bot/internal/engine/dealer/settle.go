package dealer

import (
	"cmp"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/standings"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// settle records a round of an ordinary table, whose chips have been paid.
func settle(tx *state.Tx, table *state.Table, round games.View) {
	wallets, observer := tx.Wallets(), observerOf(tx, table)
	var players []games.Player
	for _, seat := range round.Seats {
		players = append(players, seat.Player)
		wallets.History(seat.Player).Add(historyOf(tx, table, round, seat))
		if observer != nil {
			observer.Settled(tx, table, seat)
		}
	}
	score(tx, table, round)
	reset := finishResets(tx, players)
	outbox.Result(tx, table, round.Round, scenebuilder.Result(tx, table, round))
	if reset {
		announceResets(tx, table)
	}
	table.Regulars = format.Each(players, wallets.Pseudonym)
	// The novice may be among those who have bet on the next round.
	table.Novice = table.Novice && len(table.View().Waiting) > 0
	tx.AdoptRules(table)
}

// score puts a round on the boards. A round that a reset is about to wipe belongs to the season before.
func score(tx *state.Tx, table *state.Table, round games.View) {
	periods := standings.Of(tx).Current(tx.Now)
	counts := func(seat games.Seat) bool { return !tx.Wallets().Of(seat.Player).ResetDue }
	var rivals []games.Seat
	for _, seat := range round.Seats {
		if !seat.AgainstHouse {
			rivals = append(rivals, seat)
		} else if counts(seat) {
			periods.Add(standings.Winnings, table.Game, seat.Player, int64(seat.Net))
		}
	}
	if len(rivals) == 0 {
		return
	}
	periods.FetchRivals(rivals)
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
			periods.AddWin(table.Game, seat.Player, hub.Player, seat.Net)
		}
		if counts(hub) {
			periods.AddWin(table.Game, hub.Player, seat.Player, -seat.Net)
		}
	}
}

// finishResets applies a new season's reset to the wallets that were waiting for their stakes, and reports whether there
// were any. It comes before a balance is shown, which the reset would otherwise make untrue.
func finishResets(tx *state.Tx, players []games.Player) (done bool) {
	for _, id := range players {
		if player := tx.Wallets().Of(id); player.ResetDue {
			tx.Wallets().CatchUp(id)
			done = done || !player.ResetDue
		}
	}
	return done
}

func announceResets(tx *state.Tx, table *state.Table) {
	news := tx.Lang().Say("wallet.reset-now", text.Var("chips", tx.Community().Reset.Chips))
	outbox.Announce(tx, table.Place, outbox.Letter{Message: chat.Message{Text: news}})
}

func historyOf(tx *state.Tx, table *state.Table, round games.View, seat games.Seat) state.Round {
	entry := state.Round{At: tx.Now, Game: table.Game, Number: round.Round + 1, Net: seat.Net}
	entry.Balance = new(tx.Wallets().Of(seat.Player).Worth())
	for _, hand := range seat.Hands {
		if len(hand.Cards) > 0 {
			entry.Own = append(entry.Own, hand.Cards)
		} else {
			entry.Wagers = append(entry.Wagers, hand.Wager)
		}
	}
	for _, bet := range seat.Sides {
		entry.Sides = append(entry.Sides, state.SideBet{Spot: bet.Spot, Stake: bet.Amount, Made: bet.Label, Net: bet.Net})
	}
	for _, hand := range slices.Concat(round.House, rivalHands(round, seat)) {
		entry.Against = append(entry.Against, hand.Cards)
	}
	return entry
}

// rivalHands returns the other players' hands that decided a seat's result: the banker's, or else the winners'.
func rivalHands(round games.View, seat games.Seat) []games.Hand {
	if seat.AgainstHouse {
		return nil
	}
	hasBanker := slices.ContainsFunc(round.Seats, func(s games.Seat) bool { return s.Banker })
	var hands []games.Hand
	for _, other := range round.Seats {
		decided := other.Banker || !hasBanker && other.Net > 0
		if decided && other.Player != seat.Player {
			hands = append(hands, other.Hands...)
		}
	}
	return hands
}
