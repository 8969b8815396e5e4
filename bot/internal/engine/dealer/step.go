// Package dealer runs game tables inside transactions: it moves the wallets, keeps the clocks,
// records results and queues what the chat should see.
package dealer

import (
	"cmp"
	"fmt"
	"slices"

	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

// step applies an action to a table, and then lets in whoever was waiting on it: bets that had no seat, and a hosted
// table that a tournament had paused.
func step(tx *state.Tx, table *state.Table, action games.Action) (games.Outcome, error) {
	outcome, err := apply(tx, table, action)
	if err != nil {
		return outcome, err
	}
	if action.Move == games.Deal || action.Move == games.Leave {
		if err := seatQueue(tx, table); err != nil {
			return outcome, err
		}
	}
	if table.Tournament != nil {
		resumeHosting(tx, table)
	}
	return outcome, nil
}

// change is an action that a table has accepted, and what it did.
type change struct {
	action        games.Action
	outcome       games.Outcome
	before, after games.View
}

// apply carries one action through: to the game, the wallets, the records, the clocks and the outbox, in that order.
func apply(tx *state.Tx, table *state.Table, action games.Action) (games.Outcome, error) {
	before := table.View()
	// The bets are gone from the table once it has dealt, so their scene is built first.
	var closing *scene.Table
	if action.Move == games.Deal && table.DealsItself() {
		closing = scenebuilder.BetsClosed(tx, table)
	}
	outcome, err := act(tx, table, action)
	if err != nil {
		return outcome, err
	}
	made := change{action: action, outcome: outcome, before: before, after: table.View()}
	if err := moveChips(tx, made); err != nil {
		return outcome, fmt.Errorf("%s at %s: %w", action.Move, table.Key(), err)
	}
	hostStep(tx, table, action.Move, closing)
	record(tx, table, made)
	show(tx, table, made)
	if table.Private && made.after.Phase == games.Betting {
		_, err = step(tx, table, games.Action{Move: games.Deal})
	}
	return outcome, err
}

// record brings the table's own notes up to date, and records and queues any result.
func record(tx *state.Tx, table *state.Table, made change) {
	action, settled := made.action, made.outcome.Settled
	if action.Move != games.Timeout && hasStake(made.after, action.Player) {
		noteName(tx, table, action.Player)
	}
	if action.Move == games.Bet && table.Tournament == nil {
		tx.Wallets().Of(action.Player).NoteBet(table.Game, made.after.Waiting.Of(action.Player).Wagers)
	}
	noteDraw(table, action, made.before, *cmp.Or(settled, &made.after))
	if action.Move == games.Deal {
		table.Dealt = tx.Now
		table.FullWindow = false
	}
	switch {
	case table.Tournament != nil:
		reportTournament(tx, table, made)
	case settled != nil:
		settle(tx, table, *settled)
	case made.after.Phase == games.Playing && len(made.before.Waiting) == 0 && len(made.after.Waiting) > 0:
		tx.NoteRules(table)
	case action.Move == games.Leave && finishResets(tx, []games.Player{action.Player}):
		announceResets(tx, table)
	}
	// A result needs its players' names, so they go last.
	forgetLeavers(table, action.Move, made.after)
}

// show sets the clocks for what the table asks next, and has it drawn again.
func show(tx *state.Tx, table *state.Table, made change) {
	// Even a redraw would tell the others that a hidden hand is still being played.
	if player := made.action.Player; made.before.Conceals(player) && made.after.Conceals(player) {
		setClocks(tx, table, made.after)
		return
	}
	revise(tx, table, made.after)
	followVia(tx, table, made)
	// A result, or a tournament's last word, takes the place of a table that it leaves idle.
	replacedByResult := made.after.Phase == games.Idle && (made.outcome.Settled != nil || table.Tournament != nil)
	if !replacedByResult || table.DealsItself() {
		outbox.Changed(tx, table)
	}
}

// redraw shows a change that no action at the table has made.
func redraw(tx *state.Tx, table *state.Table) {
	revise(tx, table, table.View())
	outbox.Changed(tx, table)
}

// revise starts a new revision of the table, with the deadlines that its view calls for.
func revise(tx *state.Tx, table *state.Table, current games.View) {
	table.Revision++
	openWindow(tx, table, current)
	setCloses(tx, table, current)
	setClocks(tx, table, current)
}

// act gives the action to the table, and tells its game's observer.
func act(tx *state.Tx, table *state.Table, action games.Action) (games.Outcome, error) {
	accepted := func() {}
	if observer := observerOf(tx, table); observer != nil {
		accepted = observer.Acting(tx, table, action)
	}
	before := table.View()
	funds := func(player games.Player) games.Chips {
		if player != action.Player && !tx.HasRead(state.PlayerKey(player)) {
			fetchPlayers(tx, before)
		}
		return tx.Wallets().Of(player).Balance
	}
	outcome, err := table.Step(action, games.Env{Funds: funds, Source: tx.Source})
	if err == nil {
		accepted()
	}
	return outcome, err
}

// noteDraw remembers which hand a move has added a card to. A bet leaves the cards as they are.
func noteDraw(table *state.Table, action games.Action, before, after games.View) {
	if action.Move == games.Bet || action.Move == games.Leave {
		return
	}
	table.Drew = state.Drawn{}
	was, is := before.Seat(action.Player), after.Seat(action.Player)
	if was == nil || is == nil {
		return
	}
	for at, hand := range is.Hands[:min(len(is.Hands), len(was.Hands))] {
		// Cards that have only been turned over are not new.
		if old := was.Hands[at]; old.Hidden == 0 && !slices.Equal(old.Cards, hand.Cards) {
			table.Drew = state.Drawn{Player: action.Player, Hand: at}
			return
		}
	}
}
