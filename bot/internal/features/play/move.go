package play

import (
	"errors"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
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
		if table.Duplicate && !table.InView() && table.View().Seat(c.Player).Decision > 0 {
			return outcome, refuseQuietly()
		}
		err = text.Refuse("move.short", text.Var("need", refusal.Need), text.Var("have", refusal.Have))
	}
	return outcome, err
}

// refuseQuietly gives no reason. A refusal may be posted, and which moves are open tells what a player has drawn.
func refuseQuietly() error { return text.Refuse("tournament.move-closed") }

// seatedTable returns where the asker's move at a game belongs.
func seatedTable(c *command.Call, id game.ID) (*tables.Table, error) {
	if table, err := c.Tables.Pressed(); table != nil || err != nil {
		return table, err
	}
	if table := c.Tables.Contest(id); table.Displaces(c.Player) && table.Contest.Running() {
		return table, nil
	}
	return c.Tables.Table(id), nil
}

// IsAtTable reports whether the asker is in a game's round or its tournament, or has a bet that waits for the deal.
func IsAtTable(c *command.Call, id game.ID) bool {
	view := c.Tables.Table(id).View()
	return view.Seat(c.Player) != nil || hasWaitingBet(view, c.Player) || c.Tables.Contest(id).Competes(c.Player)
}

func mayMove(c *command.Call, id game.ID, table *tables.Table, wanted games.Option) error {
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
	case table.Duplicate && !table.InView() && seat.Decision > 0:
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
