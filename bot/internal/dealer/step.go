// Package dealer runs game tables inside transactions: it moves the wallets, keeps the clocks,
// records results and queues what the chat should see.
package dealer

import (
	"fmt"
	"maps"
	"slices"

	"croupier/bot/internal/coach"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/state"
	"croupier/games"
)

// Step applies an action to a table, with all that follows from it.
func Step(tx *state.Tx, table *state.Table, action games.Action) (games.Outcome, error) {
	before := table.Play.View("")
	funds := func(player games.Player) games.Chips {
		if player != action.Player {
			fetchPlayers(tx, before)
		}
		return tx.Player(player).Balance
	}
	recordDecision := coach.Watch(tx, table, before, action)
	outcome, err := table.Play.Step(action, games.Env{Funds: funds, Source: tx.Source})
	if err != nil {
		return outcome, err
	}
	recordDecision()
	after := table.Play.View("")
	if outcome.Settled != nil || after.Phase != before.Phase && after.Phase == games.Idle || len(outcome.Transfers) > 1 {
		fetchPlayers(tx, before)
	}
	if err := moveChips(tx, outcome, before, after); err != nil {
		return outcome, fmt.Errorf("%s at %s: %w", action.Move, table.Key(), err)
	}
	if player := action.Player; player != "" && action.Move != games.Timeout && slices.ContainsFunc(after.Stakes, stakeOf(player)) {
		if table.Names == nil {
			table.Names = map[games.Player]string{}
		}
		table.Names[player] = tx.Player(player).Name
	}

	if table.Tournament() != nil {
		reportTournament(tx, table, action, before, outcome)
	} else if outcome.Settled != nil {
		settle(tx, table, *outcome.Settled)
	}
	maps.DeleteFunc(table.Names, func(player games.Player, _ string) bool { return !slices.ContainsFunc(after.Stakes, stakeOf(player)) })
	table.Revision++
	setClocks(tx, table, after)
	if after.Phase != games.Idle || outcome.Settled == nil && table.Tournament() == nil {
		outbox.Redraw(tx, table)
	}
	if table.Private && after.Phase == games.Betting {
		_, err = Step(tx, table, games.Action{Move: games.Deal})
	}
	return outcome, err
}

// fetchPlayers reads the records of everyone at a table in one round trip.
func fetchPlayers(tx *state.Tx, view games.View) {
	var keys []string
	for _, stake := range view.Stakes {
		keys = append(keys, state.PlayerKeys(stake.Player)...)
	}
	tx.Fetch(keys...)
}

func stakeOf(player games.Player) func(games.Transfer) bool {
	return func(stake games.Transfer) bool { return stake.Player == player }
}

// moveChips applies an outcome to the wallets, unless that would make or lose a chip.
func moveChips(tx *state.Tx, outcome games.Outcome, before, after games.View) error {
	imbalance := outcome.House + after.Held() - before.Held()
	for _, transfer := range outcome.Transfers {
		player := tx.Player(transfer.Player)
		player.Balance, imbalance = player.Balance+transfer.Amount, imbalance+transfer.Amount
		if player.Balance < 0 || !player.Exists() {
			return fmt.Errorf("a transfer of %s overdraws a wallet, or has none", transfer.Amount)
		}
	}
	if imbalance != 0 {
		return fmt.Errorf("the chips are out by %s", imbalance)
	}
	if outcome.House != 0 {
		tx.Ledger().House += outcome.House
	}
	count := func(stakes, unchanged []games.Transfer, sign int) {
		for _, stake := range stakes {
			if !slices.Contains(unchanged, stake) {
				player := tx.Player(stake.Player)
				player.Staked, player.Tables = player.Staked+games.Chips(sign)*stake.Amount, player.Tables+sign
			}
		}
	}
	count(before.Stakes, after.Stakes, -1)
	count(after.Stakes, before.Stakes, 1)
	if before.OpenEnded != after.OpenEnded {
		pledge(tx, before, -1)
		pledge(tx, after, 1)
	}
	return nil
}

func pledge(tx *state.Tx, view games.View, sign int) {
	if view.OpenEnded {
		fetchPlayers(tx, view)
		for _, seat := range view.Seats {
			tx.Player(seat.Player).Pledged += sign
		}
	}
}
