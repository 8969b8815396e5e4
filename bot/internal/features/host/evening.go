package host

import (
	"slices"
	"strings"
	"time"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/cards"
)

const (
	// eveningPrefix starts the key of an evening, and its table's key ends it.
	eveningPrefix = "evening/"
	// lull is how long after its last round an evening is over, if its table has gone to sleep.
	lull = 10 * time.Minute
	// leastRounds leaves out an evening of one round, whose result has said it all.
	leastRounds = 2
	// maxPlayers is five times what a table seats. Anyone who comes after so many is left out of the winners.
	maxPlayers = 1000
)

// evening adds up a hosted table's rounds, until they are summed up in the chat.
type evening struct {
	Game game.ID `json:"game,omitempty"`
	Mode string  `json:"mode,omitempty"`
	// Rounds counts those that have been settled, and Nets has what each player won in them.
	Rounds  int                          `json:"rounds,omitempty"`
	Nets    map[games.Player]games.Chips `json:"nets,omitempty"`
	Biggest win                          `json:"biggest,omitzero"`
	// Ends is when the evening is over, unless its table is dealing then.
	Ends state.Instant `json:"ends,omitempty"`
	state.WaitStamp
}

// win is what one player won in one round.
type win struct {
	Player games.Player `json:"player"`
	Round  int          `json:"round"`
	Net    games.Chips  `json:"net"`
	// Bets and Hands are in the words that the table had.
	Bets  string      `json:"bets"`
	Hands []namedHand `json:"hands,omitempty"`
}

type namedHand struct {
	Spot  string       `json:"spot,omitempty"`
	Cards []cards.Card `json:"cards"`
	Lead  int          `json:"lead,omitempty"`
	Worth string       `json:"worth,omitempty"`
}

// Due implements state.Record.
func (e *evening) Due() state.Instant { return e.Ends }

// Waits implements state.Waiter.
func (e *evening) Waits(yield func(*state.Instant) bool) { yield(&e.Ends) }

func eveningAt(tx *state.Tx, table *tables.Table) *evening {
	return state.Open[evening](tx, eveningPrefix+table.Key())
}

func countRound(tx *state.Tx, settled dealer.RoundSettled) {
	table, round := settled.Table, settled.Round
	finishing := slices.Contains(state.Part[plan](tx).Finishing, table.Key())
	if !table.DealsItself() && !finishing {
		return
	}
	e := eveningAt(tx, table)
	e.Game, e.Mode = table.Game, round.Mode
	e.Rounds++
	e.Ends = tx.Now.Add(lull)
	for _, seat := range round.Seats {
		e.add(seat)
		if seat.Net > e.Biggest.Net {
			e.Biggest = winOf(tx, table.Game, round, seat)
		}
	}
	// The summary has to follow the round's result, which is not queued yet.
	if finishing {
		e.Ends = tx.Now
		stopFinishing(tx, table)
	}
}

func (e *evening) add(seat games.Seat) {
	if e.Nets == nil {
		e.Nets = map[games.Player]games.Chips{}
	}
	if _, known := e.Nets[seat.Player]; known || len(e.Nets) < maxPlayers {
		e.Nets[seat.Player] += seat.Net
	}
}

func winOf(tx *state.Tx, id game.ID, round games.View, seat games.Seat) win {
	won := win{Player: seat.Player, Round: round.Round + 1, Net: seat.Net}
	var wagers []games.Wager
	for _, hand := range slices.Concat(seat.Hands, seat.Sides) {
		wagers = append(wagers, hand.Wager)
	}
	won.Bets = tx.Lang().Say("evening.bets", text.Var("bets", game.NameWagers(tx.Lang(), wagers)))
	for _, hand := range winningHands(round, seat) {
		named := namedHand{Cards: slices.Clone(hand.Cards), Lead: hand.Lead}
		named.Worth, _ = tx.Games.Find(id).NameHand(tx.Lang(), hand)
		if hand.Spot != "" {
			named.Spot = tx.Lang().Say(game.SpotKey(hand.Spot))
		}
		won.Hands = append(won.Hands, named)
	}
	return won
}

// winningHands returns a player's own hands, or else the house's that they backed and won on. A bet such as a tie
// is on all of those.
func winningHands(round games.View, seat games.Seat) []games.Hand {
	if len(seat.Hands[0].Cards) > 0 {
		return seat.Hands
	}
	backed := slices.DeleteFunc(slices.Clone(round.House), func(house games.Hand) bool {
		return !slices.ContainsFunc(seat.Hands, func(bet games.Hand) bool { return bet.Spot == house.Spot && bet.Net > 0 })
	})
	if len(backed) == 0 {
		return round.House
	}
	return backed
}

func endEvening(tx *state.Tx, ended dealer.HostingEnded) {
	table, next := ended.Table, state.Part[plan](tx)
	if !ended.Unfinished {
		finish(tx, table)
		return
	}
	// The time is for a round whose bets are all taken back.
	eveningAt(tx, table).Ends = tx.Now.Add(lull)
	if !slices.Contains(next.Finishing, table.Key()) {
		next.Finishing = append(next.Finishing, table.Key())
	}
}

func expireEvening(tx *state.Tx, key string) {
	table := tables.At(tx, strings.TrimPrefix(key, eveningPrefix))
	switch e := eveningAt(tx, table); {
	case !e.Ends.DueBy(tx.Now):
	case table.DealsItself(), table.Host != nil && table.Host.Paused:
		e.Ends = tx.Now.Add(lull)
	default:
		finish(tx, table)
	}
}

// finish posts the summary of a table's evening, and forgets the evening.
func finish(tx *state.Tx, table *tables.Table) {
	if e := eveningAt(tx, table); e.Rounds >= leastRounds {
		draft := outbox.DraftOf(tx, e.summary(tx))
		draft.Tenure = outbox.Closing
		outbox.Announce(tx, table.Place, draft)
	}
	stopFinishing(tx, table)
	tx.Delete(eveningPrefix + table.Key())
}

func stopFinishing(tx *state.Tx, table *tables.Table) {
	next := state.Part[plan](tx)
	next.Finishing = slices.DeleteFunc(next.Finishing, func(key string) bool { return key == table.Key() })
}

func forgetPlayer(tx *state.Tx, person bank.Forgetting) {
	for _, key := range person.MayBeIn(eveningPrefix) {
		e := state.Open[evening](tx, key)
		delete(e.Nets, person.Player)
		if e.Biggest.Player == person.Player {
			e.Biggest = win{}
		}
	}
}
