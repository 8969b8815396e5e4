package tournament

import (
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/games"
	"croupier/games/tournament"
)

const (
	// scheduledLobby is how long a scheduled tournament's lobby is open.
	scheduledLobby = 10 * time.Minute
	// maxNotice is how far ahead a tournament is announced, at most.
	maxNotice = 24 * time.Hour
	// editingTime lets an admin finish changing the terms before they are announced.
	editingTime = time.Minute
)

// plan is the tournament's part of the community's record. The commit that holds an event also moves its time on, so
// it happens once whatever restarts or races.
type plan struct {
	// Lobby is when the next scheduled tournament's opens, and Entries when it is announced and starts to take them.
	Lobby   state.Instant `json:"next_tournament,omitempty"`
	Entries state.Instant `json:"next_entries,omitempty"`
}

// Due implements state.Record.
func (p *plan) Due() state.Instant { return state.Earlier(p.Lobby, p.Entries) }

func scheduleIn(s *settings.Settings) settings.Schedule { return recurringIn(s).Schedule }

// replan follows a change of settings. Early entries were made for one time and on certain terms, so a change to
// either refunds them.
func replan(tx *state.Tx, changed state.SettingsChanged) {
	chosen, before, next := tx.Settings(), changed.Before, state.Part[plan](tx)
	now, old := recurringIn(chosen), recurringIn(before)
	due := next.Lobby
	if changed.Reschedules(tx, scheduleIn) {
		next.Lobby = tx.NextOn(now.Schedule, tx.Now)
	}
	sameOccasion := next.Lobby == due && now.Place.Channel() == old.Place.Channel()
	sameTerms := now.Terms == old.Terms && chosen.Offers(now.Terms.Game) == before.Offers(now.Terms.Game)
	if sameOccasion && sameTerms {
		return
	}
	next.announce(tx.Now.Add(editingTime))
	if due != 0 {
		cancelEarlyEntries(tx, old.Place)
	}
}

func bringForward(tx *state.Tx, _ state.ClockWentBack) {
	schedule, next := scheduleIn(tx.Settings()), state.Part[plan](tx)
	if lobby := tx.NextOn(schedule, tx.Now); lobby < next.Lobby {
		next.Lobby = lobby
		next.announce(tx.Now)
		cancelEarlyEntries(tx, schedule.Place)
	}
}

// announce sets when the next tournament is announced. One that is about to open needs no announcement.
func (p *plan) announce(earliest state.Instant) {
	p.Entries = max(earliest, p.Lobby.Add(-maxNotice))
	if p.Entries >= p.Lobby {
		p.Entries = 0
	}
}

// moveOn plans the first tournament after a time. It is announced no sooner than half way there, which keeps its
// announcement out of the tournament before.
func moveOn(tx *state.Tx, after state.Instant) {
	next := state.Part[plan](tx)
	next.Lobby = tx.NextOn(scheduleIn(tx.Settings()), after)
	next.announce(after + (next.Lobby-after)/2)
}

// skip calls off the next scheduled tournament, and refunds its early entries.
func skip(tx *state.Tx) {
	moveOn(tx, max(tx.Now, state.Part[plan](tx).Lobby))
	cancelEarlyEntries(tx, recurringIn(tx.Settings()).Place)
}

func keepSchedule(tx *state.Tx, _ state.CommunityDue) {
	next, planned := state.Part[plan](tx), recurringIn(tx.Settings())
	switch place := planned.Place; {
	case next.Lobby.DueBy(tx.Now):
		next.Entries = 0
		tx.Fail(openScheduled(tx, place))
	case next.Entries.DueBy(tx.Now):
		next.Entries = 0
		// A window takes entries for as long as it is open, and so needs no early ones.
		if planned.Terms.Window == 0 && tx.Settings().Offers(planned.Terms.Game) && !outbox.Backlogged(tx, place) {
			openEarlyEntries(tx, place, planned.Terms, next.Lobby)
		}
	}
}

// openScheduled takes over a lobby that nobody has joined, and waits its turn behind any other tournament.
func openScheduled(tx *state.Tx, place chat.Place) error {
	terms := recurringIn(tx.Settings()).Terms
	if !tx.Settings().Offers(terms.Game) {
		skip(tx)
		return nil
	}
	// Results are never dropped, so a chat that cannot be reached must not be given more and more of them.
	if outbox.Backlogged(tx, place) {
		outbox.Nudge(tx, place)
		skip(tx)
		return nil
	}
	if terms.Window > 0 {
		return openScheduledWindow(tx, place, terms)
	}
	channel := dealer.At(tx, place, dealer.Asker{})
	if open := channel.ContestIn(Slot); open != nil {
		if len(At(open).Entrants) > 0 {
			state.Part[plan](tx).Lobby = tx.Now.Add(time.Minute)
			return nil
		}
		if _, err := channel.Step(open, games.Action{Move: tournament.Cancel}); err != nil {
			return err
		}
	}
	moveOn(tx, tx.Now)
	return openLobby(tx, place, terms, scheduledLobby, "")
}

// openScheduledWindow follows on from a window that ends just as it begins. It waits for one that has entrants and longer to run.
func openScheduledWindow(tx *state.Tx, place chat.Place, terms terms) error {
	next := state.Part[plan](tx)
	switch last := windowIn(tx, place); {
	case last == nil:
	case last.Closes <= tx.Now || last.Entrants == 0:
		last.Close(tx)
	default:
		next.Lobby = last.Closes
		return nil
	}
	// A window that is opened only a little late ends when it would have, so that a daily one does not creep forward.
	from := max(next.Lobby, tx.Now.Add(-time.Minute))
	moveOn(tx, tx.Now)
	return openWindow(tx, place, terms, from, "")
}

// nextWindowIn returns when the schedule next opens a window in a place, or 0.
func nextWindowIn(tx *state.Tx, place chat.Place) state.Instant {
	if planned := recurringIn(tx.Settings()); planned.Terms.Window == 0 || planned.Place.Channel() != place.Channel() {
		return 0
	}
	return state.Part[plan](tx).Lobby
}
