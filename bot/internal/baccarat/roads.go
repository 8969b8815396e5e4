package baccarat

import (
	"context"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/text"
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
		r.Say("roads.caption", tally(coups)...)
		if r.WantsPicture {
			r.Picture = drawRoads(r.Lang, coups)
		}
		return nil
	}), nil
}
