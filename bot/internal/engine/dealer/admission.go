package dealer

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/text"
	"croupier/games"
)

// admit lets a chip be staked only by someone who meant it just now, at the price that they were shown, and who can
// see the table.
func (c Channel) admit(table *tables.Table, action games.Action) error {
	if shown := c.asker.Button.Price; shown > 0 {
		if price := priceOf(table, action); price > shown {
			return RefusePrice(price, shown)
		}
	}
	bets := action.Move == games.Bet && table.Contest == nil
	_, enters := entryFee(table, action.Move)
	switch {
	case (bets || enters) && !c.tx.Settings().Offers(table.Game):
		return text.Refuse("bet.switched-off", text.Var("game", table.Game.Title()))
	case bets && c.place != tables.Ordinary(c.place):
		// Whoever looks at a contest means its chips, even if it has just ended, and not those in their wallet.
		return text.Refuse("view.not-solo")
	case bets:
		// Joining a round that is open for bets makes no post that it would not have made anyway.
		return c.MayStake(table.View().Phase != games.Betting)
	case enters:
		return c.MayStake(false)
	default:
		return c.MustBeFresh()
	}
}

func entryFee(table *tables.Table, move games.Move) (fee games.Chips, enters bool) {
	if table.Contest == nil {
		return 0, false
	}
	return directorOf(table).EntryFee(move)
}

// priceOf returns the most that an action can take from its player or have held.
func priceOf(table *tables.Table, action games.Action) games.Chips {
	if fee, enters := entryFee(table, action.Move); enters {
		return fee
	}
	view := table.View()
	if action.Move == games.Bet {
		added := games.Entry{Wagers: action.Wagers}.Total()
		for _, earlier := range table.WaitingWagers(action.Player) {
			if slices.ContainsFunc(action.Wagers, func(wager games.Wager) bool { return wager.Spot == earlier.Spot }) {
				added -= earlier.Amount
			}
		}
		return added * view.Cover
	}
	if seat := view.Seat(action.Player); seat != nil {
		for _, option := range seat.Options {
			if option.Move == action.Move && option.Level == action.Level {
				return option.Price()
			}
		}
	}
	return 0
}

// MustBeFresh refuses a request that was made too long ago to be meant now.
func (c Channel) MustBeFresh() error {
	if c.asker.Stale {
		return text.Refuse("command.stale")
	}
	return nil
}

// MayStake refuses a stake that was not meant just now, or whose table could not be seen.
func (c Channel) MayStake(startsRound bool) error {
	switch {
	case c.asker.Stale, tables.IsView(c.place):
		return c.MustBeFresh()
	case c.Barred():
		return text.Refuse("bet.barred")
	case outbox.Closed(c.tx, c.place):
		return text.Refuse("bet.closed")
	case startsRound && (c.asker.Crowded || c.Backlogged()):
		return text.Refuse("bet.backlog")
	default:
		return nil
	}
}

// Barred reports whether the bot may not post here. The platform's word counts for more than the last attempt.
func (c Channel) Barred() bool {
	if c.asker.MayPost == chat.Unknown {
		return outbox.Of(c.tx, c.place.Chat).Barred
	}
	return c.asker.MayPost == chat.Denied
}

// Backlogged reports whether a new round would wait too long to be shown.
func (c Channel) Backlogged() bool { return outbox.Backlogged(c.tx, c.place) }

// RefusePrice refuses a press that would take more than its button showed.
func RefusePrice(price, shown games.Chips) error {
	return text.Refuse("bet.price-changed", text.Var("chips", price), text.Var("shown", shown))
}
