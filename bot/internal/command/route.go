package command

import (
	"slices"

	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

// contest returns the channel's tournament table if it is open and, when a game is given, of that game.
func (c *Call) contest(game settings.Game) *state.Table {
	if !c.Has(state.TableKey(c.Request.Place, state.TournamentSlot)) {
		return nil
	}
	if table := c.table(state.TournamentSlot); table.Tournament().Open() && (game == "" || table.Game == game) {
		return table
	}
	return nil
}

// pressedTable returns the table that the pressed button belongs to, or nil, and refuses one from another round.
func (c *Call) pressedTable() (*state.Table, error) {
	if c.button.Table == "" {
		return nil, nil
	}
	table := c.table(state.Slot(c.button.Table))
	if table.Play.View("").Round != c.button.Round {
		return nil, text.Refuse("button.stale")
	}
	return table, nil
}

// seatedTable returns where the user's move at a game belongs.
func (c *Call) seatedTable(game settings.Game) (*state.Table, error) {
	if table, err := c.pressedTable(); table != nil || err != nil {
		return table, err
	}
	if contest := c.contest(game); contest != nil && contest.Tournament().Stage == tournament.Running {
		return contest, nil
	}
	return c.table(state.Slot(game)), nil
}

// chosenTables returns the table that the button or a word names, or else those that match.
func (c *Call) chosenTables(matches func(games.View) bool) ([]*state.Table, error) {
	table, err := c.pressedTable()
	game, named := c.pickGame()
	switch {
	case err != nil:
		return nil, err
	case table != nil:
		return []*state.Table{table}, nil
	case named:
		return []*state.Table{c.table(state.Slot(game))}, nil
	}
	var tables []*state.Table
	for _, game := range settings.Games {
		if slot := state.Slot(game); c.Has(state.TableKey(c.Request.Place, slot)) && matches(c.table(slot).Play.View("")) {
			tables = append(tables, c.table(slot))
		}
	}
	return tables, nil
}

func (c *Call) hasWaitingBet(view games.View) bool { return len(view.Waiting.Of(c.id()).Wagers) > 0 }

func (c *Call) hasStake(view games.View) bool {
	return slices.ContainsFunc(view.Stakes, func(stake games.Transfer) bool { return stake.Player == c.id() })
}

// lastGame returns the game that the user played last, or blackjack.
func (c *Call) lastGame() settings.Game {
	if rounds := c.History(c.id()).Rounds; len(rounds) > 0 {
		return rounds[len(rounds)-1].Game
	}
	return settings.Blackjack
}
