package play

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/arg"
	"croupier/games"
)

// ModeArg declares a mode of any game.
func ModeArg(env command.Env, mode *string) arg.Spec {
	var modes []string
	for _, g := range env.Games {
		modes = append(modes, g.Info().Modes...)
	}
	return arg.OneOf("mode", mode, "mode", modes...).At(arg.Anywhere)
}

// OpenMode returns the mode that a game's next round is bound to, by its host or by its waiting bets, or "".
func OpenMode(c *command.Call, id game.ID) string {
	table := c.Tables.Table(id)
	if isHosted(c, table) {
		return table.Host.Mode
	}
	return table.View().WaitingMode
}

// isHosted reports whether a table has a host, even one that is asleep. Asking the channel drops a host that has lapsed.
func isHosted(c *command.Call, table *tables.Table) bool {
	return table.Host != nil && c.Tables.Hosted() == table
}

// isCrowdBet reports whether some wagers were made in a game's crowd mode, which is its only one with spots.
func isCrowdBet(info game.Info, wagers []games.Wager) bool {
	return info.CrowdMode != "" && len(wagers) > 0 && wagers[0].Spot != ""
}

// hostedGame returns the game that is being dealt round after round in the channel, or "".
func hostedGame(c *command.Call) game.ID {
	if table := c.Tables.Hosted(); table != nil && table.DealsItself() {
		return table.Game
	}
	return ""
}
