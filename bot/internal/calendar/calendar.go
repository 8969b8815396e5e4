// Package calendar runs a community's schedules. The time of each next event is stored, and the commit that
// queues an event also moves that time on, so it happens once whatever restarts or races.
package calendar

import (
	"time"

	"croupier/bot/internal/dealer"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/state"
	"croupier/games"
	"croupier/games/tournament"
)

const scheduledLobby = 10 * time.Minute

// Calendar is the schedules' part of a transaction.
type Calendar struct{ tx *state.Tx }

// Of returns a transaction's calendar.
func Of(tx *state.Tx) Calendar { return Calendar{tx} }

func (c Calendar) after(schedule settings.Schedule) state.Instant {
	return state.At(schedule.Next(c.tx.Now.Time(), c.tx.Settings().Location()))
}

// Next returns when the next leaderboard and the next tournament are due, or 0.
func (c Calendar) Next() (leaderboard, tournament state.Instant) {
	return c.tx.Community().NextLeaderboard, c.tx.Community().NextTournament
}

// ChangeSettings is the way to change the community's settings, since that may move its schedules.
func (c Calendar) ChangeSettings(change func(*settings.Settings) error) error {
	now := c.tx.EditSettings()
	before := *now
	if err := change(now); err != nil {
		return err
	}
	community, zoneMoved := c.tx.Community(), now.Zone != before.Zone
	if now.Leaderboard.Spec != before.Leaderboard.Spec {
		standings.Of(c.tx).EndSpan()
	}
	if now.Leaderboard.Spec != before.Leaderboard.Spec || zoneMoved {
		community.NextLeaderboard = c.after(now.Leaderboard)
	}
	if now.Recurring.Spec != before.Recurring.Spec || zoneMoved {
		community.NextTournament = c.after(now.Recurring)
	}
	return now.Validate()
}

// Run does whatever is due. Events missed while the bot was down happen once, not once each.
func (c Calendar) Run() error {
	community, boards := c.tx.Community(), standings.Of(c.tx)
	if due := community.NextLeaderboard; due != 0 && due <= c.tx.Now {
		boards.PostScheduled(due)
		community.NextLeaderboard = c.after(c.tx.Settings().Leaderboard)
	}
	boards.Expire()
	if due := community.NextTournament; due != 0 && due <= c.tx.Now {
		return c.openTournament()
	}
	return nil
}

// openTournament takes over a lobby that nobody has joined, and waits its turn behind any other tournament.
func (c Calendar) openTournament() error {
	community, chosen := c.tx.Community(), c.tx.Settings()
	channel := dealer.At(c.tx, chosen.Recurring.Place, dealer.Asker{})
	// Results are never dropped, so a chat that cannot be reached must not be given more and more of them.
	if channel.Backlogged() {
		outbox.Nudge(c.tx, chosen.Recurring.Place)
		community.NextTournament = c.after(chosen.Recurring)
		return nil
	}
	if open := channel.Tournament(""); open != nil {
		if len(open.Tournament.Entrants) > 0 {
			community.NextTournament = c.tx.Now.Add(time.Minute)
			return nil
		}
		if _, err := channel.Step(open, games.Action{Move: tournament.Cancel}); err != nil {
			return err
		}
	}
	community.NextTournament = c.after(chosen.Recurring)
	return channel.OpenTournament(chosen.Tournament, scheduledLobby, "")
}
