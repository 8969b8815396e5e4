package dealer

import (
	"maps"
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/games"
)

// maxKnown is how many players an ordinary table keeps in its Names and its Regulars. Keeping more would make
// every bet at a table of hundreds slow.
const maxKnown = 12

func noteName(tx *state.Tx, table *tables.Table, player games.Player) {
	if table.Names == nil {
		table.Names = map[games.Player]string{}
	}
	if _, known := table.Names[player]; known || table.Contest != nil || len(table.Names) < maxKnown {
		table.Names[player] = bank.In(tx).Of(player).Name
		noteOutfit(table, player, bank.In(tx).Of(player).Outfit)
	}
}

func noteOutfit(table *tables.Table, player games.Player, outfit bank.Outfit) {
	if outfit == (bank.Outfit{}) {
		delete(table.Outfits, player)
		return
	}
	if table.Outfits == nil {
		table.Outfits = map[games.Player]bank.Outfit{}
	}
	table.Outfits[player] = outfit
}

// forgetLeavers drops the names of those who have no stake at the table.
func forgetLeavers(table *tables.Table, move games.Move, view games.View) {
	// Nobody waits for the last of a crowd to come back.
	if len(table.Regulars) > maxKnown {
		table.Regulars = nil
	}
	// A bet takes nobody from a table, unless it ends a contest.
	if move == games.Bet && view.Phase != games.Idle {
		return
	}
	staying := make(map[games.Player]bool, len(view.Stakes))
	for _, stake := range view.Stakes {
		staying[stake.Player] = true
	}
	maps.DeleteFunc(table.Names, func(player games.Player, _ string) bool { return !staying[player] })
	maps.DeleteFunc(table.Outfits, func(player games.Player, _ bank.Outfit) bool { return !staying[player] })
}

func hasStake(view games.View, player games.Player) bool {
	return slices.ContainsFunc(view.Stakes, func(stake games.Transfer) bool { return stake.Player == player })
}
