package calendar

import (
	"time"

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

// NextTournament returns when the lobby of the next scheduled tournament opens, or 0, and when its entries open, or 0
// if that is not still to come.
func (c Calendar) NextTournament() (lobby, entries state.Instant) {
	if chosen := c.tx.Settings(); !chosen.Offers(chosen.Tournament.Game) {
		return 0, 0
	}
	return c.tx.Community().NextTournament, c.tx.Community().NextEntries
}

func (c Calendar) venue(schedule settings.Schedule) dealer.Channel {
	return dealer.At(c.tx, schedule.Place, dealer.Asker{})
}

// replanTournament follows a change of settings. Early entries were made for one time and on certain terms, so a
// change to either refunds them.
func (c Calendar) replanTournament(before settings.Settings) error {
	chosen, community := c.tx.Settings(), c.tx.Community()
	if err := chosen.Tournament.CheckFormat(chosen); err != nil {
		return err
	}
	due := community.NextTournament
	if chosen.Recurring.Spec != before.Recurring.Spec || chosen.Zone != before.Zone {
		community.NextTournament = c.nextAfterNow(chosen.Recurring)
	}
	sameOccasion := community.NextTournament == due && chosen.Recurring.Place.Channel() == before.Recurring.Place.Channel()
	sameTerms := chosen.Tournament == before.Tournament && chosen.Offers(chosen.Tournament.Game) == before.Offers(chosen.Tournament.Game)
	if sameOccasion && sameTerms {
		return nil
	}
	c.planEntries(c.tx.Now.Add(editingTime))
	if due == 0 {
		return nil
	}
	return c.venue(before.Recurring).CancelEarlyEntries()
}

// planEntries sets when the next tournament is announced. One that is about to open needs no announcement.
func (c Calendar) planEntries(earliest state.Instant) {
	community := c.tx.Community()
	community.NextEntries = max(earliest, community.NextTournament.Add(-maxNotice))
	if community.NextEntries >= community.NextTournament {
		community.NextEntries = 0
	}
}

// moveOn plans the first tournament after a time. It is announced no sooner than half way there, which keeps its
// announcement out of the tournament before.
func (c Calendar) moveOn(after state.Instant) {
	chosen := c.tx.Settings()
	next := state.At(chosen.Recurring.Next(after.Time(), chosen.Location()))
	c.tx.Community().NextTournament = next
	c.planEntries(after + (next-after)/2)
}

// SkipTournament calls off the next scheduled tournament, and refunds its early entries.
func (c Calendar) SkipTournament() error {
	c.moveOn(max(c.tx.Now, c.tx.Community().NextTournament))
	return c.venue(c.tx.Settings().Recurring).CancelEarlyEntries()
}

// runTournament does whatever is due for the scheduled tournament.
func (c Calendar) runTournament() error {
	community, chosen := c.tx.Community(), c.tx.Settings()
	switch {
	case community.NextTournament.DueBy(c.tx.Now):
		community.NextEntries = 0
		return c.openTournament()
	case community.NextEntries.DueBy(c.tx.Now):
		community.NextEntries = 0
		if channel := c.venue(chosen.Recurring); chosen.Offers(chosen.Tournament.Game) && !channel.Backlogged() {
			channel.OpenEarlyEntries(chosen.Tournament, community.NextTournament)
		}
	}
	return nil
}

// openTournament takes over a lobby that nobody has joined, and waits its turn behind any other tournament.
func (c Calendar) openTournament() error {
	chosen := c.tx.Settings()
	channel := c.venue(chosen.Recurring)
	if !chosen.Offers(chosen.Tournament.Game) {
		return c.SkipTournament()
	}
	// Results are never dropped, so a chat that cannot be reached must not be given more and more of them.
	if channel.Backlogged() {
		outbox.Nudge(c.tx, chosen.Recurring.Place)
		return c.SkipTournament()
	}
	if open := channel.Tournament(""); open != nil {
		if len(open.Tournament.Entrants) > 0 {
			c.tx.Community().NextTournament = c.tx.Now.Add(time.Minute)
			return nil
		}
		if _, err := channel.Step(open, games.Action{Move: tournament.Cancel}); err != nil {
			return err
		}
	}
	c.moveOn(c.tx.Now)
	return channel.OpenTournament(chosen.Tournament, scheduledLobby, "")
}
