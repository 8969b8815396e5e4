package dealer

import (
	"croupier/bot/chat"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

// admit lets a chip be staked only by someone who meant it just now, and who can see the table.
func (c Channel) admit(table *state.Table, move games.Move) error {
	bets := move == games.Bet && table.Tournament == nil
	switch {
	case (bets || move == tournament.Join) && !c.tx.Settings().Offers(table.Game):
		return text.Refuse("bet.switched-off", text.Var("game", table.Game.Title()))
	case bets:
		// Joining a round that is open for bets makes no post that it would not have made anyway.
		return c.mayStake(table.View().Phase != games.Betting)
	case move == tournament.Join:
		return c.mayStake(false)
	default:
		return c.MustBeFresh()
	}
}

// MustBeFresh refuses a request that was made too long ago to be meant now.
func (c Channel) MustBeFresh() error {
	if c.asker.Stale {
		return text.Refuse("command.stale")
	}
	return nil
}

func (c Channel) mayStake(startsRound bool) error {
	switch {
	case c.asker.Stale:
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
		return c.tx.Outbox(c.place.Chat).Barred
	}
	return c.asker.MayPost == chat.Denied
}

// Backlogged reports whether a new round would wait too long to be shown.
func (c Channel) Backlogged() bool { return outbox.Backlogged(c.tx, c.place) }
