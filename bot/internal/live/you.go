package live

import (
	"slices"

	"croupier/bot/internal/dealer"
	"croupier/bot/internal/game"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/state"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/tournament"
)

// you returns one viewer's part of a board. Last are their last bets at each game.
func (b *board) you(player games.Player, last map[game.ID][]games.Wager) You {
	table, public := b.table, b.moment.View
	you := You{
		Seat:    slices.IndexFunc(b.scene.Seats, func(seat scene.Seat) bool { return seat.Player == player }),
		Awaited: public.Awaits(player),
		Wagers:  table.WaitingWagers(player),
		Queued:  table.QueuePlace(player),
		Last:    last[table.Game],
	}
	seat := public.Seat(player)
	you.MayBet = seat == nil
	if table.Tournament != nil {
		b.addEntrant(&you, player)
	}
	if seat != nil && b.scene.Stage != scene.SealedBets {
		b.addHands(&you, *seat)
	}
	you.setClock(b.tx, table, player)
	you.Actions = b.actionsFor(you, player)
	return you
}

// addEntrant gives an entrant their own sealed bet, which nobody else is sent.
func (b *board) addEntrant(you *You, player games.Player) {
	you.Last = nil
	you.MayBet = false
	if dealer.Competes(b.table, player) && b.table.Tournament.Stage == tournament.Running {
		you.Stack = new(b.table.Tournament.Entrant(player).Before)
		you.MayBet = b.scene.Stage == scene.SealedBets
	}
	if you.MayBet && !you.Awaited {
		you.Wagers = b.table.Own.View("").Waiting.Of(player).Wagers
	}
}

// addHands gives a player their own cards and moves. The table's scene has the cards, unless some are hidden.
func (b *board) addHands(you *You, seat games.Seat) {
	isHidden := func(hand games.Hand) bool { return hand.Hidden > 0 }
	if you.Seat >= 0 && b.table.Tournament == nil && !slices.ContainsFunc(seat.Hands, isHidden) {
		you.Hands = b.scene.Seats[you.Seat].Hands
	} else {
		own := b.table.ViewFor(seat.Player)
		seat = *own.Seat(seat.Player)
		you.Hands = view.OwnHands(b.tx, b.table, own, seat)
	}
	m := b.moment
	for _, option := range slices.SortedStableFunc(slices.Values(seat.Options), m.Info.CompareOptions) {
		you.Moves = append(you.Moves, Move{Button: m.MoveButton(option), Cost: option.Cost})
	}
}

// clockOf returns the clock of a player's decision, which is zero if they have none.
func clockOf(table *state.Table, player games.Player) state.Clock {
	if at := slices.IndexFunc(table.Clocks, func(clock state.Clock) bool { return clock.Player == player }); at >= 0 {
		return table.Clocks[at]
	}
	return state.Clock{}
}

func (you *You) setClock(tx *state.Tx, table *state.Table, player games.Player) {
	own, allowed := clockOf(table, player), tx.Settings().DecisionTime
	windowWaits := table.Host != nil && table.Host.Window.Unshown != 0 && table.Via == state.ViaPage
	you.Unseen = own.Unshown != 0 || windowWaits
	switch {
	case own.Unshown != 0:
		you.Clock = &Clock{Ends: tx.Now.Add(allowed.Duration()), Seconds: int(allowed)}
	case own.Deadline != 0:
		you.Clock = &Clock{Ends: own.Deadline, Seconds: int(allowed)}
	}
}
