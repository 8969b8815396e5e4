package coach

import (
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/games"
	"croupier/games/blackjack"
)

// maxUngraded bounds a player's record should grading fall hopelessly behind. Later hands go ungraded.
const maxUngraded = 200

// noteDecision notes what a player faces before an action, and logs the decision if the table accepts it.
func noteDecision(tx *state.Tx, acting dealer.Acting) {
	table, action := acting.Table, acting.Action
	if table.Game != ruleset.GameID || action.Player == "" || action.Move == games.Leave {
		return
	}
	if action.Move == games.Bet {
		// Help that is taken in another channel must be able to find this hand.
		player := bank.In(tx).Of(action.Player)
		acting.IfAccepted(func() { player.NoteSeat(table.Key(), player.Tables) })
		return
	}
	situation, deciding := Facing(bank.In(tx), table, action.Player)
	if !deciding {
		return
	}
	decision := Decision{
		Hand:       situation.Hand,
		Up:         situation.Up,
		Unseen:     situation.Unseen,
		Hands:      situation.Hands,
		Legal:      situation.Legal,
		BeforePeek: situation.BeforePeek,
		Move:       action.Move,
		TimedOut:   action.Move == games.Timeout,
	}
	if decision.TimedOut {
		decision.Move = passiveMove(situation)
	}
	view := table.View()
	seat := *view.Seat(action.Player)
	decision.Cards = slices.Concat(view.House[0].Cards[:1], ActiveHand(&seat).Cards)
	acting.IfAccepted(func() {
		hand := Of(tx, action.Player).openHand(table, seat)
		decision.Hinted = hand.Hinted || hand.LookedUp
		hand.Hinted = false
		hand.Decisions = append(hand.Decisions, decision)
	})
}

func passiveMove(situation blackjack.Situation) games.Move {
	if situation.Allows(blackjack.Decline) {
		return blackjack.Decline
	}
	return blackjack.Stand
}

func queueHands(tx *state.Tx, settled dealer.RoundSettled) {
	if settled.Table.Game != ruleset.GameID {
		return
	}
	for _, seat := range settled.Round.Seats {
		queueHand(tx, settled.Table, seat)
	}
}

// queueHand has a hand wait for grading.
func queueHand(tx *state.Tx, table *tables.Table, seat games.Seat) {
	record := Of(tx, seat.Player)
	hand := *record.openHand(table, seat)
	record.Open = slices.DeleteFunc(record.Open, func(open Hand) bool { return open.Table == hand.Table })
	// A hand that was settled by a clock that was ahead would hold up all those behind it.
	for at := range record.Ungraded {
		record.Ungraded[at].Settled = min(record.Ungraded[at].Settled, tx.Now)
	}
	if len(record.Ungraded) >= maxUngraded {
		return
	}
	record.Serial++
	hand.Table = ""
	hand.Serial = record.Serial
	hand.Net = seat.Net
	// No decision bears on a side bet, so it is neither luck nor skill at the hand.
	for _, side := range seat.Sides {
		hand.Net -= side.Net
	}
	hand.Settled = tx.Now
	record.Ungraded = append(record.Ungraded, hand)
}

// openHand returns a seated player's hand at a table. Until their first decision the stake is the initial bet.
func (r *Record) openHand(table *tables.Table, seat games.Seat) *Hand {
	key := table.Key()
	at := slices.IndexFunc(r.Open, func(open Hand) bool { return open.Table == key })
	if at < 0 {
		at = len(r.Open)
		r.Open = append(r.Open, Hand{Table: key, Rules: table.Own.(*blackjack.Table).Rules, Bet: seat.Hands[0].Amount})
	}
	return &r.Open[at]
}

// Facing returns the decision that a player faces at an ordinary blackjack table.
func Facing(wallets bank.Wallets, table *tables.Table, player games.Player) (blackjack.Situation, bool) {
	return table.Own.(*blackjack.Table).Situation(player, wallets.Of(player).Balance)
}

// ActiveHand returns the hand that a seat is deciding on, or else its first.
func ActiveHand(seat *games.Seat) games.Hand {
	return seat.Hands[max(0, slices.IndexFunc(seat.Hands, func(hand games.Hand) bool { return hand.Active }))]
}

// MarkHinted keeps the decision that a player faces out of their accuracy. A chart, or a hint on typed cards, could be
// about any decision to come, so it keeps out the rest of the hand too.
func MarkHinted(tx *state.Tx, table *tables.Table, player games.Player, typed bool) {
	hand := Of(tx, player).openHand(table, *table.View().Seat(player))
	hand.Hinted = true
	hand.LookedUp = hand.LookedUp || typed
}
