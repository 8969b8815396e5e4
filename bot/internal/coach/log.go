// Package coach records blackjack decisions as they are made, and judges them afterwards.
package coach

import (
	"slices"

	"croupier/bot/internal/state"
	"croupier/games"
	"croupier/games/blackjack"
)

// mostUngraded bounds a player's record should grading fall hopelessly behind. Later hands go ungraded.
const mostUngraded = 200

// openPlay returns a seated player's hand at a table. Until their first decision the stake is the initial bet.
func openPlay(record *state.Coach, table *state.Table, seat games.Seat) *state.Play {
	key := table.Key()
	at := slices.IndexFunc(record.Open, func(p state.Play) bool { return p.Table == key })
	if at < 0 {
		at = len(record.Open)
		record.Open = append(record.Open, state.Play{Table: key, Rules: table.Play.(*blackjack.Table).Rules, Bet: seat.Hands[0].Amount})
	}
	return &record.Open[at]
}

// Facing returns the decision that a player faces at an ordinary blackjack table.
func Facing(tx *state.Tx, table *state.Table, player games.Player) (blackjack.Situation, bool) {
	play, ok := table.Play.(*blackjack.Table)
	if !ok || player == "" {
		return blackjack.Situation{}, false
	}
	return play.Situation(player, tx.Player(player).Balance)
}

// Watch notes what a player faces before an action. Call the result if the table accepts the action.
func Watch(tx *state.Tx, table *state.Table, before games.View, action games.Action) (accepted func()) {
	situation, deciding := Facing(tx, table, action.Player)
	if !deciding || action.Move == games.Bet || action.Move == games.Leave {
		return func() {}
	}
	decision := state.Decision{
		Hand: situation.Hand, Up: situation.Up, Unseen: situation.Unseen, Hands: situation.Hands, Legal: situation.Legal,
		Move: action.Move, TimedOut: action.Move == games.Timeout,
	}
	if decision.TimedOut {
		if decision.Move = blackjack.Stand; situation.Allows(blackjack.Decline) {
			decision.Move = blackjack.Decline
		}
	}
	return func() {
		play := openPlay(tx.Coach(action.Player), table, *before.Seat(action.Player))
		decision.Hinted, play.Hinted = play.Hinted || play.LookedUp, false
		play.Decisions = append(play.Decisions, decision)
	}
}

// MarkHinted keeps the decision that a player faces, if any, out of their accuracy. A hint on
// typed cards could be about any decision to come, so it keeps out the rest of the hand too.
func MarkHinted(tx *state.Tx, table *state.Table, player games.Player, typed bool) {
	if _, deciding := Facing(tx, table, player); deciding {
		play := openPlay(tx.Coach(player), table, *table.Play.View("").Seat(player))
		play.Hinted, play.LookedUp = true, play.LookedUp || typed
	}
}

// Settle queues a settled blackjack hand for grading.
func Settle(tx *state.Tx, table *state.Table, seat games.Seat) {
	if _, ok := table.Play.(*blackjack.Table); !ok {
		return
	}
	record := tx.Coach(seat.Player)
	play := *openPlay(record, table, seat)
	record.Open = slices.DeleteFunc(record.Open, func(p state.Play) bool { return p.Table == play.Table })
	if len(record.Ungraded) < mostUngraded {
		record.Serial++
		play.Table, play.Serial, play.Net, play.Settled = "", record.Serial, seat.Net, tx.Now
		record.Ungraded = append(record.Ungraded, play)
	}
}
