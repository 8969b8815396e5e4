package dealer

import (
	"slices"
	"time"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/games"
)

const (
	// LastCall is how long betting stays open once everyone from the last round is back.
	LastCall = 3 * time.Second
	// unseenLimit ends a decision that never reached the chat.
	unseenLimit = 10 * time.Minute
	// lateAfter is how overdue a timeout must be to suggest that the bot was away and could take no moves.
	lateAfter = 3 * time.Second
	// deafPause is how often a clock that has run out is looked at while its line is down.
	// It is no longer than the shortest decision time.
	deafPause = 5 * time.Second
	// maxBreaks keeps a fault that comes and goes from holding a table, and its chips, for good.
	maxBreaks = 3
)

// Connectivity is whether the moves made in a place can reach the bot.
type Connectivity struct {
	Down bool
	// Since is when they last began to, after a break. It is 0 if there has been none.
	Since state.Instant
}

// setCloses sets when the betting ends. A hosted table has a window of its own instead.
func setCloses(tx *state.Tx, table *tables.Table, view games.View) {
	switch {
	case view.Phase == games.Playing && table.InView() && table.Contest == nil:
		table.Closes = tx.Now.Add(leftFor)
	case view.Phase != games.Betting, table.DealsItself():
		table.Closes = 0
	case table.Closes == 0:
		table.Closes = tx.Now.Add(tx.Settings().BetTime.Duration())
	}
	if table.Closes != 0 && mayCloseEarly(tx, table, view) && regularsAreBack(tx, table, view) {
		table.Closes = min(table.Closes, tx.Now.Add(LastCall))
	}
}

// mayCloseEarly reports whether the betting may end before its time. A stake that others must match is an invitation
// to them, and so waits, unless computers have taken it up.
func mayCloseEarly(tx *state.Tx, table *tables.Table, view games.View) bool {
	return tx.Settings().EarlyClose && !table.FullWindow && (view.Matched == 0 || len(view.Computers) > 0)
}

// setClocks gives each open decision a clock. A new one waits for the table's present revision to be shown.
func setClocks(tx *state.Tx, table *tables.Table, view games.View) {
	running := make(map[games.Player]tables.Clock, len(table.Clocks))
	for _, clock := range table.Clocks {
		running[clock.Player] = clock
	}
	var clocks []tables.Clock
	for _, seat := range view.Seats {
		if len(seat.Options) == 0 || table.Private {
			continue
		}
		clock := tables.Clock{
			Player:   seat.Player,
			Round:    view.Round,
			Decision: seat.Decision,
			Deadline: tx.Now.Add(unseenLimit),
			Unshown:  table.Revision,
		}
		// The answer to their last move has shown this decision to its player.
		if seat.Opening != nil {
			clock.Concealed = true
			startDecision(tx, &clock, table.Revision)
		}
		if old := running[seat.Player]; sameDecision(old, clock) {
			clock = old
		}
		clocks = append(clocks, clock)
	}
	table.Clocks = clocks
}

func sameDecision(a, b tables.Clock) bool {
	return a.Player == b.Player && a.Round == b.Round && a.Decision == b.Decision
}

func regularsAreBack(tx *state.Tx, table *tables.Table, view games.View) bool {
	if len(table.Regulars) == 0 || len(view.Waiting) < len(table.Regulars) {
		return false
	}
	back := 0
	for _, entry := range view.Waiting {
		if slices.Contains(table.Regulars, bank.In(tx).Pseudonym(entry.Player)) {
			back++
		}
	}
	return back == len(table.Regulars)
}

// Shown starts the clocks of the decisions that a revision of the table has just put before the chat.
func Shown(tx *state.Tx, table *tables.Table, revision int) {
	for i := range table.Clocks {
		startDecision(tx, &table.Clocks[i], revision)
	}
	startWindow(tx, table, revision)
}

// startWindow starts the time for bets, if the table is hosted.
func startWindow(tx *state.Tx, table *tables.Table, shown int) {
	if table.Host != nil {
		startClock(&table.Host.Window, shown, table.WindowEnd(tx.Now, tx.Settings().BetTime.Duration()))
	}
}

func startDecision(tx *state.Tx, clock *tables.Clock, shown int) {
	startClock(clock, shown, tx.Now.Add(tx.Settings().DecisionTime.Duration()))
}

func startClock(clock *tables.Clock, shown int, deadline state.Instant) {
	if clock.Unshown != 0 && clock.Unshown <= shown {
		clock.Unshown = 0
		clock.Deadline = deadline
	}
}

// Expire acts on whichever of a table's deadlines have passed.
func Expire(tx *state.Tx, table *tables.Table, connectivity Connectivity) error {
	if table.Closes.DueBy(tx.Now) {
		return closeBetting(tx, table)
	}
	if table.DealsItself() && table.Host.Window.Deadline.DueBy(tx.Now) {
		return closeWindow(tx, table, connectivity)
	}
	// A private table needs no clocks, but an older record of one may have them.
	if table.Private {
		table.Clocks = nil
	}
	for _, clock := range slices.Clone(table.Clocks) {
		// An earlier timeout may have ended this decision too.
		at := slices.IndexFunc(table.Clocks, func(open tables.Clock) bool { return sameDecision(open, clock) })
		if at < 0 || clock.Deadline > tx.Now {
			continue
		}
		if reprieve(tx, table, &table.Clocks[at], tx.Settings().DecisionTime, connectivity) {
			continue
		}
		fetchPlayers(tx, table.View())
		if _, err := Step(tx, table, games.Action{Player: clock.Player, Move: games.Timeout}); err != nil {
			return err
		}
	}
	return nil
}

// reprieve puts off the deadline of a player who could not both see and be heard for the whole of their time.
// It reports whether it did.
func reprieve(tx *state.Tx, table *tables.Table, clock *tables.Clock, allowed settings.Seconds, connectivity Connectivity) bool {
	status := outbox.StatusOfRedraw(tx, table)
	unshown := clock.Unshown != 0
	started := clock.Deadline.Add(-allowed.Duration())
	switch {
	case connectivity.Down:
		clock.Deadline = tx.Now.Add(deafPause)
	case unshown && status == outbox.RedrawQueued:
		clock.Deadline = tx.Now.Add(unseenLimit)
	case unshown && status == outbox.RedrawFailing && clock.Breaks < maxBreaks:
		clock.Breaks++
		clock.Deadline = tx.Now.Add(unseenLimit)
	case connectivity.Since > started && clock.Breaks < maxBreaks:
		clock.Breaks++
		rearm(tx, table, clock)
	case clock.Deadline.Add(lateAfter) < tx.Now && !clock.Rearmed:
		clock.Rearmed = true
		rearm(tx, table, clock)
	default:
		return false
	}
	return true
}

func closeBetting(tx *state.Tx, table *tables.Table) error {
	if table.Contest != nil {
		return directorOf(table).Close(tx, table)
	}
	_, err := Step(tx, table, games.Action{Move: games.Deal})
	return err
}

// rearm gives a decision a fresh clock, and shows it again unless it is a secret.
func rearm(tx *state.Tx, table *tables.Table, clock *tables.Clock) {
	if clock.Concealed {
		clock.Deadline = tx.Now.Add(tx.Settings().DecisionTime.Duration())
		return
	}
	table.Revision++
	clock.Unshown = table.Revision
	clock.Deadline = tx.Now.Add(unseenLimit)
	outbox.Repost(tx, table)
}
