// Package dealer runs game tables inside transactions: it moves the wallets, keeps the clocks,
// records results and queues what the chat should see.
package dealer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"croupier/bot/internal/outbox"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/state"
	"croupier/bot/internal/view"
	"croupier/games"
)

// Observer is a game that is told what is done at its ordinary tables, as a coach needs to be.
type Observer interface {
	// Acting is called before an action. What it returns is called if the table accepts the action.
	Acting(tx *state.Tx, table *state.Table, action games.Action) (accepted func())
	// Settled is called for each seat of a settled round.
	Settled(tx *state.Tx, table *state.Table, seat games.Seat)
}

// observerOf returns who watches a table, or nil.
func observerOf(tx *state.Tx, table *state.Table) Observer {
	if table.Tournament != nil {
		return nil
	}
	observer, _ := tx.Games.Find(table.Game).(Observer)
	return observer
}

// Step applies an action to a table, with all that follows from it.
func Step(tx *state.Tx, table *state.Table, action games.Action) (games.Outcome, error) {
	outcome, err := step(tx, table, action)
	if err == nil && (action.Move == games.Deal || action.Move == games.Leave) {
		err = seatQueue(tx, table)
	}
	if err == nil && table.Tournament != nil {
		resumeHosting(tx, table)
	}
	return outcome, err
}

func step(tx *state.Tx, table *state.Table, action games.Action) (games.Outcome, error) {
	before := table.View()
	var closing *scene.Table
	if action.Move == games.Deal && table.Hosted() {
		closing = view.BetsClosed(tx, table)
	}
	outcome, err := act(tx, table, action)
	if err != nil {
		return outcome, err
	}
	after := table.View()
	if touchesOthers(action, outcome, before, after) {
		fetchPlayers(tx, before)
	}
	if err := moveChips(tx, outcome, before, after); err != nil {
		return outcome, fmt.Errorf("%s at %s: %w", action.Move, table.Key(), err)
	}
	if action.Move != games.Timeout && hasStake(after, action.Player) {
		noteName(tx, table, action.Player)
	}

	noteDraw(table, action, before, *cmp.Or(outcome.Settled, &after))
	if action.Move == games.Deal {
		table.Dealt = tx.Now
		table.FullWindow = false
	}

	hostStep(tx, table, action.Move, closing)
	switch {
	case table.Tournament != nil:
		reportTournament(tx, table, action, before, outcome)
	case outcome.Settled != nil:
		settle(tx, table, *outcome.Settled)
	case after.Phase == games.Playing && len(before.Waiting) == 0 && len(after.Waiting) > 0:
		tx.NoteRules(table)
	}
	forgetLeavers(table, action.Move, after)
	table.Revision++
	openWindow(tx, table, after)
	setClocks(tx, table, after)
	// A result, or a tournament's last word, has taken the place of a table that is now idle.
	replacedByResult := after.Phase == games.Idle && (outcome.Settled != nil || table.Tournament != nil)
	followVia(tx, table, action, outcome)
	if !replacedByResult || table.Hosted() {
		outbox.Changed(tx, table)
	}
	if table.Private && after.Phase == games.Betting {
		_, err = Step(tx, table, games.Action{Move: games.Deal})
	}
	return outcome, err
}

// redraw shows a change that no action at the table has made.
func redraw(tx *state.Tx, table *state.Table) {
	table.Revision++
	openWindow(tx, table, table.View())
	setClocks(tx, table, table.View())
	outbox.Changed(tx, table)
}

// act gives the action to the table, under the eye of its game's observer.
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

// touchesOthers reports whether a step changes the records of players other than the one who made it.
func touchesOthers(action games.Action, outcome games.Outcome, before, after games.View) bool {
	paysOthers := slices.ContainsFunc(outcome.Transfers, func(t games.Transfer) bool { return t.Player != action.Player })
	ended := after.Phase == games.Idle && len(before.Stakes) > 1
	return paysOthers || ended || outcome.Settled != nil || before.OpenEnded != after.OpenEnded
}

// fetchPlayers reads the records of everyone at a table in one round trip.
func fetchPlayers(tx *state.Tx, view games.View) {
	var keys []string
	for _, stake := range view.Stakes {
		keys = append(keys, tx.PlayerKeys(stake.Player)...)
	}
	tx.Fetch(keys...)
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

func hasStake(view games.View, player games.Player) bool {
	return slices.ContainsFunc(view.Stakes, func(stake games.Transfer) bool { return stake.Player == player })
}

// crowd is how many players an ordinary table remembers the names and the faces of. Keeping more would make
// every bet at a table of hundreds slow.
const crowd = 12

func noteName(tx *state.Tx, table *state.Table, player games.Player) {
	if table.Names == nil {
		table.Names = map[games.Player]string{}
	}
	if _, known := table.Names[player]; known || table.Tournament != nil || len(table.Names) < crowd {
		table.Names[player] = tx.Wallets().Of(player).Name
	}
}

func forgetLeavers(table *state.Table, move games.Move, view games.View) {
	// Nobody waits for the last of a crowd to come back.
	if len(table.Regulars) > crowd {
		table.Regulars = nil
	}
	// Only a bet that ends a tournament can take anyone from a table.
	if move == games.Bet && view.Phase != games.Idle {
		return
	}
	staying := make(map[games.Player]bool, len(view.Stakes))
	for _, stake := range view.Stakes {
		staying[stake.Player] = true
	}
	maps.DeleteFunc(table.Names, func(player games.Player, _ string) bool { return !staying[player] })
}
