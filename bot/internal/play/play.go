// Package play is betting and moving at any game's table. A game's own commands call it, and it has the
// commands that serve every table alike.
package play

import (
	"errors"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

// Move makes the asker's move at a game, and when it is not legal names the ones that are.
func Move(c *command.Call, id game.ID, option games.Option) (games.Outcome, error) {
	table, err := seatedTable(c, id)
	if err != nil {
		return games.Outcome{}, err
	}
	if err := mayMove(c, id, table, option); err != nil {
		return games.Outcome{}, err
	}
	outcome, err := c.Tables.Step(table, games.Action{Player: c.Player, Move: option.Move, Level: option.Level})
	if refusal, ok := errors.AsType[*games.Refusal](err); ok && refusal.Reason == games.ShortOfChips {
		if table.Duplicate && table.View().Seat(c.Player).Decision > 0 {
			return outcome, refuseQuietly()
		}
		err = text.Refuse("move.short", text.Var("need", refusal.Need), text.Var("have", refusal.Have))
	}
	return outcome, err
}

// refuseQuietly gives no reason. A refusal may be posted, and which moves are open tells what a player has drawn.
func refuseQuietly() error { return text.Refuse("tournament.move-closed") }

// seatedTable returns where the asker's move at a game belongs.
func seatedTable(c *command.Call, id game.ID) (*state.Table, error) {
	if table, err := c.Tables.Pressed(); table != nil || err != nil {
		return table, err
	}
	if table := c.Tables.Tournament(id); table != nil && table.Tournament.Stage == tournament.Running {
		return table, nil
	}
	return c.Tables.Table(id), nil
}

func mayMove(c *command.Call, id game.ID, table *state.Table, wanted games.Option) error {
	view := table.View()
	if table.Duplicate {
		view = table.ViewFor(c.Player)
	}
	seat := view.Seat(c.Player)
	isWanted := func(o games.Option) bool { return o.Move == wanted.Move && o.Level == wanted.Level }
	switch {
	case seat == nil && hasWaitingBet(view, c.Player):
		return text.Refuse("move.not-dealt")
	case seat == nil:
		return text.Refuse("move.no-seat", text.Var("game", id.Title()))
	case len(seat.Options) == 0 || slices.ContainsFunc(seat.Options, isWanted):
		return nil
	case table.Duplicate && seat.Decision > 0:
		return refuseQuietly()
	}
	lang := c.Lang()
	name := func(o games.Option) string {
		if o.Move == games.Bet {
			return lang.Say("move.bet")
		}
		return c.Games.Find(table.Game).Info().NameOption(lang, o)
	}
	legal := lang.List(format.Each(seat.Options, name))
	return text.Refuse("move.not-now", text.Var("move", c.Games.Find(id).Info().NameOption(lang, wanted)), text.Var("legal", legal))
}

func hasWaitingBet(view games.View, player games.Player) bool {
	return len(view.Waiting.Of(player).Wagers) > 0
}

// Show answers with a game's table, or with the tournament that has taken its place.
func Show(c *command.Call, id game.ID) command.Outcome {
	table := c.Tables.Table(id)
	if held := c.Tables.Tournament(id); dealer.Pauses(held) && table.View().Phase == games.Idle {
		table = held
	}
	if table.View().Phase == games.Idle {
		table.Private = c.Request.Private
	}
	c.Tables.Repost(table)
	return c.Receipt("table.reposted")
}

// LastGame returns the game that the asker played last, or else the first that is offered.
func LastGame(c *command.Call) game.ID {
	for _, round := range slices.Backward(c.Wallets.History(c.Player).Rounds) {
		if c.Games.Find(round.Game) != nil {
			return round.Game
		}
	}
	return c.Games[0].Info().ID
}

// MayAdvise refuses advice on a table when that is switched off, or during a tournament of its game.
func MayAdvise(c *command.Call, id game.ID) error {
	switch {
	case dealer.Pauses(c.Tables.Tournament(id)):
		return text.Refuse("advice.tournament")
	case !c.Settings.Hints:
		return text.Refuse("advice.off")
	default:
		return nil
	}
}

// MayReadShoe refuses a question about the cards left at a table where there is no table, or no advice.
// Such a question takes no other arguments than those allowed.
func MayReadShoe(c *command.Call, id game.ID, allowed ...string) error {
	if c.InShell {
		return text.Refuse("odds.no-table")
	}
	if err := c.Given.Only(append(allowed, "shoe")...); err != nil {
		return err
	}
	return MayAdvise(c, id)
}

// MaySpend refuses while a round that the asker has seen cards in may still call on their wallet, or while that
// holds the chips of a season that is over.
func MaySpend(c *command.Call) error {
	switch wallet := c.Wallet(); {
	case wallet.Pledged > 0:
		return text.Refuse("wallet.pledged")
	case wallet.ResetDue:
		return text.Refuse("wallet.old-season")
	default:
		return nil
	}
}
