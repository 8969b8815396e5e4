// Package play is betting and moving at any game's table. A game's own commands call it, and it has the
// commands that serve every table alike.
package play

import (
	"errors"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/text"
	"croupier/games"
)

func hasWaitingBet(view games.View, player games.Player) bool {
	return len(view.Waiting.Of(player).Wagers) > 0
}

// Show answers with a game's table, or with the tournament that has taken its place.
func Show(c *command.Call, id game.ID) command.Outcome {
	table := c.Tables.Table(id)
	if contest := c.Tables.Contest(id); contest.Displaces(c.Player) && (table.View().Phase == games.Idle || !contest.Pauses()) {
		table = contest
	}
	if table.View().Phase == games.Idle {
		table.OpenTo(c.Request)
	}
	c.Tables.Repost(table)
	shown := c.Receipt("table.reposted")
	shown.Reply.Table = string(table.Slot)
	return shown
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

// Offered returns the games that take new bets.
func Offered(all game.List, chosen *settings.Settings) []game.ID {
	return slices.DeleteFunc(all.IDs(), func(id game.ID) bool { return !chosen.Offers(id) })
}

// isRefusal reports whether an error is a table's refusal for a reason.
func isRefusal(err error, reason games.Reason) bool {
	refusal, refused := errors.AsType[*games.Refusal](err)
	return refused && refusal.Reason == reason
}

func total(wagers []games.Wager) games.Chips { return games.Entry{Wagers: wagers}.Total() }

// IsRefused reports whether an error is a refusal to be explained, and no fault.
func IsRefused(err error) bool {
	_, byGame := errors.AsType[*games.Refusal](err)
	_, byBot := errors.AsType[*text.Problem](err)
	return byGame || byBot
}
