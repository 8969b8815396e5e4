// Package dealer runs game tables inside transactions: it moves the wallets, keeps the clocks,
// records results and queues what the chat should see.
package dealer

import (
	"cmp"
	"fmt"
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

// Step applies an action to a table, and any computers' answers. It then lets in whoever was waiting on it: bets that had no
// seat, and a hosted table that a contest had paused. It deals if there is nobody to wait for. It is for the bot's own
// actions: a player's go through Channel.Step.
func Step(tx *state.Tx, table *tables.Table, action games.Action) (games.Outcome, error) {
	outcome, err := apply(tx, table, action)
	if err != nil {
		return outcome, err
	}
	if err := playComputers(tx, table); err != nil {
		return outcome, err
	}
	if action.Move == games.Deal || action.Move == games.Leave {
		if err := seatQueue(tx, table); err != nil {
			return outcome, err
		}
	}
	if table.Contest != nil && !table.InView() {
		resumeHosting(tx, table)
	}
	if dealsAtOnce(tx, table) {
		_, err = Step(tx, table, games.Action{Move: games.Deal})
	}
	return outcome, err
}

// playComputers makes every move that the table awaits of a computer, so that none is ever waited for.
func playComputers(tx *state.Tx, table *tables.Table) error {
	next := tx.Games.Find(table.Game).Info().NextComputer
	if next == nil {
		return nil
	}
	played := table.Own
	if table.Contest != nil {
		played = table.Contest
	}
	for action, due := next(played); due; action, due = next(played) {
		if _, err := apply(tx, table, action); err != nil {
			return fmt.Errorf("%s by %s: %w", action.Move, action.Player, err)
		}
	}
	return nil
}

// Change is an action that a table has accepted, and what it did.
type Change struct {
	Action        games.Action
	Outcome       games.Outcome
	Before, After games.View
}

// apply carries one action through: to the game, the wallets, the records, the clocks and the outbox, in that order.
func apply(tx *state.Tx, table *tables.Table, action games.Action) (games.Outcome, error) {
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
	made := Change{Action: action, Outcome: outcome, Before: before, After: table.View()}
	if err := moveChips(tx, made); err != nil {
		return outcome, fmt.Errorf("%s at %s: %w", action.Move, table.Key(), err)
	}
	hostStep(tx, table, action.Move, closing)
	turnCards(tx, table, outcome.Settled, closing)
	record(tx, table, made)
	show(tx, table, made)
	return outcome, nil
}

// record brings the table's own notes up to date, and records and queues any result.
func record(tx *state.Tx, table *tables.Table, made Change) {
	action, settled := made.Action, made.Outcome.Settled
	if action.Move != games.Timeout && hasStake(made.After, action.Player) {
		noteName(tx, table, action.Player)
	}
	if action.Move == games.Bet && table.Contest == nil {
		bank.In(tx).Of(action.Player).NoteBet(table.Game, made.After.Waiting.Of(action.Player).Wagers)
	}
	noteCompany(tx, table, action)
	noteDraw(table, action, made.Before, *cmp.Or(settled, &made.After))
	// A bettor who turns to a stake that others must match has their time for bets afresh.
	if table.Contest == nil && made.Before.Matched == 0 && made.After.Matched > 0 {
		table.Closes = 0
	}
	if action.Move == games.Deal {
		table.Dealt = tx.Now
		table.FullWindow = false
	}
	switch {
	case table.Contest != nil:
		directorOf(table).Report(tx, table, made)
	case settled != nil:
		settle(tx, table, *settled)
	case made.After.Phase == games.Playing && len(made.Before.Waiting) == 0 && len(made.After.Waiting) > 0:
		table.NoteRules(tx)
	case action.Move == games.Leave && FinishResets(tx, []games.Player{action.Player}):
		AnnounceResets(tx, table)
	}
	// A result needs its players' names, so they go last.
	forgetLeavers(table, action.Move, made.After)
}

// show sets the clocks for what the table asks next, and has it drawn again.
func show(tx *state.Tx, table *tables.Table, made Change) {
	// Even a redraw would tell the others that a hidden hand is still being played.
	if player := made.Action.Player; made.Before.Conceals(player) && made.After.Conceals(player) {
		setClocks(tx, table, made.After)
		return
	}
	revise(tx, table, made.After)
	followVia(tx, table, made)
	// A result, or a contest's last word, takes the place of a table that it leaves idle.
	replacedByResult := made.After.Phase == games.Idle && (made.Outcome.Settled != nil || table.Contest != nil)
	if !replacedByResult || table.DealsItself() {
		outbox.Changed(tx, table)
	}
}

// redraw shows a change that no action at the table has made.
func redraw(tx *state.Tx, table *tables.Table) {
	revise(tx, table, table.View())
	outbox.Changed(tx, table)
}

// revise starts a new revision of the table, with the deadlines that its view calls for.
func revise(tx *state.Tx, table *tables.Table, current games.View) {
	table.Revision++
	openWindow(tx, table, current)
	setCloses(tx, table, current)
	setClocks(tx, table, current)
}

// act gives the action to the table, and tells the modules.
func act(tx *state.Tx, table *tables.Table, action games.Action) (games.Outcome, error) {
	var awaiting []func()
	if table.Contest == nil && !action.Player.IsComputer() {
		state.Fire(tx, Acting{Table: table, Action: action, IfAccepted: func(then func()) { awaiting = append(awaiting, then) }})
	}
	before := table.View()
	funds := func(player games.Player) games.Chips {
		if player != action.Player && !tx.HasRead(bank.PlayerKey(player)) {
			fetchPlayers(tx, before)
		}
		return bank.In(tx).Of(player).Balance
	}
	outcome, err := table.Step(action, games.Env{Funds: funds, Source: tx.Source})
	if err != nil {
		return outcome, err
	}
	for _, then := range awaiting {
		then()
	}
	return outcome, nil
}

// noteDraw remembers which hand a move has added a card to. A bet leaves the cards as they are.
func noteDraw(table *tables.Table, action games.Action, before, after games.View) {
	if action.Move == games.Bet || action.Move == games.Leave {
		return
	}
	table.Drew = tables.Drawn{}
	was, is := before.Seat(action.Player), after.Seat(action.Player)
	if was == nil || is == nil {
		return
	}
	for at, hand := range is.Hands[:min(len(is.Hands), len(was.Hands))] {
		// Cards that have only been turned over are not new.
		if old := was.Hands[at]; old.Hidden == 0 && !slices.Equal(old.Cards, hand.Cards) {
			table.Drew = tables.Drawn{Player: action.Player, Hand: at}
			return
		}
	}
}
