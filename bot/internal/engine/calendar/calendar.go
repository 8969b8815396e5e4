// Package calendar runs a community's schedules. The time of each next event is stored, and the commit that
// queues an event also moves that time on, so it happens once whatever restarts or races.
package calendar

import (
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/standings"
)

// Calendar is the schedules' part of a transaction.
type Calendar struct{ tx *state.Tx }

// Of returns a transaction's calendar.
func Of(tx *state.Tx) Calendar { return Calendar{tx: tx} }

func (c Calendar) nextAfterNow(schedule settings.Schedule) state.Instant {
	return state.At(schedule.Next(c.tx.Now.Time(), c.tx.Settings().Location()))
}

// Next returns when the next leaderboard and the next tournament are due, or 0.
func (c Calendar) Next() (leaderboard, tournament state.Instant) {
	return c.tx.Community().NextLeaderboard, c.tx.Community().NextTournament
}

// ChangeSettings is the way to change the community's settings, since that may move its schedules.
func (c Calendar) ChangeSettings(change func(*settings.Settings) error) error {
	chosen := c.tx.EditSettings()
	before := *chosen
	if err := change(chosen); err != nil {
		return err
	}
	c.replanLeaderboard(before)
	if err := chosen.Validate(); err != nil {
		return err
	}
	c.replanKinds(&before)
	return c.replanTournament(before)
}

func (c Calendar) replanKinds(before *settings.Settings) {
	for _, kind := range c.tx.Kinds {
		if kind.Replan != nil {
			kind.Replan(c.tx, before)
		}
	}
}

// replanLeaderboard follows a change of the leaderboard's schedule or of the time zone.
func (c Calendar) replanLeaderboard(before settings.Settings) {
	chosen, community := c.tx.Settings(), c.tx.Community()
	rescheduled := chosen.Leaderboard.Spec != before.Leaderboard.Spec
	zoneMoved := chosen.Zone != before.Zone
	if rescheduled {
		standings.Of(c.tx).EndSpan()
		community.NextLeaderboard = 0
	}
	if zoneMoved {
		standings.Of(c.tx).Rezone(before.Location(), community.NextLeaderboard)
	}
	if rescheduled || zoneMoved {
		community.NextLeaderboard = c.nextAfterNow(chosen.Leaderboard)
	}
}

// Run does whatever is due. Events missed while the bot was down happen once, not once each.
func (c Calendar) Run() error {
	community, boards := c.tx.Community(), standings.Of(c.tx)
	if community.Rewound != 0 {
		if err := c.rewind(); err != nil {
			return err
		}
	}
	if due := community.NextLeaderboard; due.DueBy(c.tx.Now) {
		boards.PostScheduled(due)
		community.NextLeaderboard = c.nextAfterNow(c.tx.Settings().Leaderboard)
	}
	boards.Expire()
	c.tx.Wallets().ContinueReset()
	return c.runTournament()
}
