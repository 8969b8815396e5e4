package dealer

import (
	"errors"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/text"
	"croupier/games"
)

const (
	maxQueued = 50
	// longestWait keeps a bet from being staked long after it was meant.
	longestWait = 15 * time.Minute
)

// Enqueue has a bet that found the table full wait for a seat. A player who is waiting already keeps their place,
// and their bets on other spots.
func (c Channel) Enqueue(table *tables.Table, bet games.Action) error {
	if err := MayQueue(table, bet.Player, c.asker.Live); err != nil {
		return err
	}
	c.noteVia(table)
	waiting := tables.Queued{Player: bet.Player, Wagers: bet.Wagers, Mode: bet.Mode, Since: c.tx.Now}
	switch place := table.QueuePlace(bet.Player); {
	case place > 0:
		if earlier := table.Queue[place-1]; earlier.Mode == bet.Mode {
			waiting.Wagers = withOtherSpots(bet.Wagers, earlier.Wagers)
		}
		game.PutMainFirst(waiting.Wagers)
		table.Queue[place-1] = waiting
	default:
		table.Queue = append(table.Queue, waiting)
	}
	redraw(c.tx, table)
	return nil
}

// MayQueue refuses a player who has neither a seat nor a place in a table's queue, if that is full.
func MayQueue(table *tables.Table, player games.Player, onPage bool) error {
	if len(table.Queue) >= maxQueued && len(table.WaitingWagers(player)) == 0 {
		return text.Refuse(text.Either(onPage, "queue.full-page", "queue.full"), text.Count(maxQueued))
	}
	return nil
}

// withOtherSpots returns some wagers, followed by the earlier ones on spots that they do not name.
func withOtherSpots(wagers, earlier []games.Wager) []games.Wager {
	isReplaced := func(old games.Wager) bool {
		return slices.ContainsFunc(wagers, func(wager games.Wager) bool { return wager.Spot == old.Spot })
	}
	return slices.Concat(wagers, slices.DeleteFunc(slices.Clone(earlier), isReplaced))
}

// Dequeue takes a player out of a table's queue, and reports whether they were in it.
func (c Channel) Dequeue(table *tables.Table, player games.Player) bool {
	place := table.QueuePlace(player)
	if place > 0 {
		table.Queue = slices.Delete(table.Queue, place-1, place)
		redraw(c.tx, table)
	}
	return place > 0
}

// seatQueue gives the free seats of the next round to those who have waited, before anyone else can take them.
func seatQueue(tx *state.Tx, table *tables.Table) error {
	seated, err := seatWhileRoom(tx, table)
	if len(seated) > 0 {
		state.Fire(tx, Seated{Table: table, Bets: seated})
	}
	return err
}

// seatWhileRoom takes bets from the head of the queue until the table is full, and returns those that it placed.
func seatWhileRoom(tx *state.Tx, table *tables.Table) (seated []tables.Queued, _ error) {
	for len(table.Queue) > 0 {
		next := table.Queue[0]
		err := seatBet(tx, table, next)
		refusal, refused := errors.AsType[*games.Refusal](err)
		switch {
		case refused && refusal.Reason == games.TableFull:
			return seated, nil
		case refused:
			tellUnseated(tx, table, next.Player)
		case err != nil:
			return nil, err
		default:
			seated = append(seated, next)
		}
		table.Queue = table.Queue[1:]
	}
	return seated, nil
}

// seatBet places a bet that has waited, if it could be placed afresh just now.
func seatBet(tx *state.Tx, table *tables.Table, waited tables.Queued) error {
	player, rules := bank.In(tx).Of(waited.Player), tx.Settings()
	mayPlay := player.Present() && player.Pledged == 0 && !player.ResetDue && !player.OnBreak(tx.Now)
	isOpen := rules.Offers(table.Game) && !isPaused(tx, table)
	outOfLimits := func(wager games.Wager) bool { return wager.Amount < rules.MinBet || wager.Amount > rules.MaxBet }
	if !mayPlay || !isOpen || waited.Since.Add(longestWait) < tx.Now || slices.ContainsFunc(waited.Wagers, outOfLimits) {
		return games.Refuse(games.Closed)
	}
	bet := games.Action{Player: waited.Player, Move: games.Bet, Wagers: waited.Wagers, Mode: waited.Mode}
	_, err := apply(tx, table, bet)
	return err
}

func tellUnseated(tx *state.Tx, table *tables.Table, id games.Player) {
	if player := bank.In(tx).Of(id); player.Exists() {
		notice := tx.Lang().Say("queue.dropped", text.Name("name", player.Name))
		outbox.Answer(tx, table.Place, id, outbox.Draft{Message: chat.Message{Text: notice}, Tenure: outbox.Aside})
	}
}
