package baccarat

import (
	"context"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

func roads(c *command.Call) (command.Outcome, error) {
	table := c.Tables.Tournament(id)
	if table == nil {
		table = c.Tables.Table(id)
	}
	coups := slices.Clone(table.Own.(*baccarat.Table).History)
	if len(coups) == 0 {
		return command.Outcome{}, text.Refuse("roads.empty")
	}
	return c.Later(func(_ context.Context, r *command.Report) error {
		wins := map[games.Spot]int{}
		for _, coup := range coups {
			wins[coup.Winner()]++
		}
		r.Say("roads.caption",
			text.Var("banker", wins[baccarat.Banker]), text.Var("player", wins[baccarat.Player]), text.Var("tie", wins[baccarat.Tie]))
		if r.WantsPicture {
			r.Picture = drawRoads(coups)
		}
		return nil
	}), nil
}
