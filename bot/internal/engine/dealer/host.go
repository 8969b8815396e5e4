package dealer

import (
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

// HostingEnded is the event of a hosted table's becoming an ordinary one again.
type HostingEnded struct {
	Table *tables.Table
	// Unfinished says that it was stopped with a round still to be settled.
	Unfinished bool
}

// Hosted returns the channel's hosted table, awake or asleep, or nil.
func (c Channel) Hosted() *tables.Table {
	for _, table := range c.Where(func(games.View) bool { return true }) {
		if table.Host != nil && table.Host.Lapsed(c.tx.Now) {
			table.Host = nil
		}
		if table.Host != nil {
			return table
		}
	}
	return nil
}

// Host has a table deal round after round, for a number of rounds, or without end if that is 0.
// Starter is empty for a scheduled evening.
func (c Channel) Host(table *tables.Table, mode string, rounds int, starter games.Player) error {
	if err := c.MayStake(true); err != nil {
		return err
	}
	if sleeper := c.Hosted(); sleeper != nil {
		endHosting(c.tx, HostingEnded{Table: sleeper})
	}
	table.Host = &tables.Hosting{Mode: mode, Rounds: rounds}
	if starter != "" {
		table.Host.Starter = bank.In(c.tx).Pseudonym(starter)
	}
	// A hand that is in play is the first of the run.
	if table.View().Phase == games.Playing {
		table.Host.Dealt = 1
	}
	table.Private, table.Owner = false, ""
	// The whole chat is invited, wherever its host is.
	table.Via = ""
	redraw(c.tx, table)
	return nil
}

// StopHosting makes a table an ordinary one again. Bets already placed are still dealt.
func (c Channel) StopHosting(table *tables.Table) {
	wasAsleep := !table.DealsItself()
	endHosting(c.tx, HostingEnded{Table: table, Unfinished: table.View().Phase != games.Idle})
	if !wasAsleep {
		redraw(c.tx, table)
	}
}

func endHosting(tx *state.Tx, ended HostingEnded) {
	ended.Table.Host = nil
	outbox.CloseDigest(tx, ended.Table.Place)
	state.Fire(tx, ended)
}

// hostStep does a hosted table's part of a step that has been accepted, before its result is recorded.
// Closing is the scene of its bets, if it has just dealt them.
func hostStep(tx *state.Tx, table *tables.Table, move games.Move, closing *scene.Table) {
	host := table.Host
	if host == nil {
		return
	}
	switch {
	case move == games.Bet:
		host.Wake()
	case closing != nil:
		outbox.Interlude(tx, table, closing.Round-1, closing)
		host.Dealt++
		host.Window = tables.Clock{}
	}
}

// openWindow has a hosted table take bets whenever no round is in play, unless its run is over.
func openWindow(tx *state.Tx, table *tables.Table, view games.View) {
	host := table.Host
	if !table.DealsItself() || view.Phase == games.Playing || host.Window.Deadline != 0 {
		return
	}
	switch {
	case host.Rounds > 0 && host.Dealt >= host.Rounds, !tx.Settings().Offers(table.Game):
		endHosting(tx, HostingEnded{Table: table})
	case view.Phase == games.Idle && isPaused(tx, table):
		host.Paused = true
		putToSleep(tx, table)
	case view.Phase == games.Idle && host.Empty >= tables.SleepAfter:
		putToSleep(tx, table)
	default:
		host.Window = tables.Clock{Unshown: table.Revision, Deadline: tx.Now.Add(unseenLimit)}
		if host.Empty == 0 {
			outbox.OpenDigest(tx, table.Place)
		}
	}
}

func putToSleep(tx *state.Tx, table *tables.Table) {
	table.Host.Slept = tx.Now
	outbox.CloseDigest(tx, table.Place)
}

// resumeHosting reopens the hosted table that a contest has paused, once the pause is over.
func resumeHosting(tx *state.Tx, contest *tables.Table) {
	place, slot := contest.Place, tables.Slot(contest.Game)
	if contest.Pauses() || !tables.Has(tx, place, slot) {
		return
	}
	if table := tables.Open(tx, place, slot); table.Host != nil && table.Host.Paused {
		table.Host.Wake()
		redraw(tx, table)
	}
}

// closeWindow deals a hosted round, or counts an empty one.
func closeWindow(tx *state.Tx, table *tables.Table, connectivity Connectivity) error {
	host := table.Host
	if reprieve(tx, table, &host.Window, tx.Settings().BetTime, connectivity) {
		return nil
	}
	if table.View().Phase == games.Betting {
		_, err := Step(tx, table, games.Action{Move: games.Deal})
		return err
	}
	host.Empty++
	// A chat that could not be shown one window is not sent two more.
	if host.Window.Unshown != 0 {
		host.Empty = tables.SleepAfter
	}
	host.Window = tables.Clock{}
	redraw(tx, table)
	return nil
}
