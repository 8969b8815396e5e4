// Package calendar runs a community's schedules. The time of each next event is stored, and the commit that
// queues an event also moves that time on, so it happens once whatever restarts or races.
package calendar

import (
	"time"

	"croupier/games"
	"croupier/games/tournament"

	"croupier/bot/internal/dealer"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/state"
)

const scheduledLobby = 10 * time.Minute

func next(tx *state.Tx, schedule settings.Schedule) state.Instant {
	return state.At(schedule.Next(tx.Now.Time(), tx.Settings().Location()))
}

// Reschedule sets the next times of whichever schedules a change of settings has affected.
func Reschedule(tx *state.Tx, before *settings.Settings) {
	community, now := tx.Community(), tx.Settings()
	if now.Leaderboard.Spec != before.Leaderboard.Spec {
		standings.EndSpan(tx)
	}
	if now.Leaderboard.Spec != before.Leaderboard.Spec || now.Zone != before.Zone {
		community.NextLeaderboard = next(tx, now.Leaderboard)
	}
	if now.Recurring.Spec != before.Recurring.Spec || now.Zone != before.Zone {
		community.NextTournament = next(tx, now.Recurring)
	}
}

// Run does whatever is due. Events missed while the bot was down happen once, not once each.
func Run(tx *state.Tx) error {
	community, rules := tx.Community(), tx.Settings()
	if due := community.NextLeaderboard; due != 0 && due <= tx.Now {
		standings.PostScheduled(tx, due)
		community.NextLeaderboard = next(tx, rules.Leaderboard)
	}
	standings.Expire(tx)
	if due := community.NextTournament; due == 0 || due > tx.Now {
		return nil
	}
	// The scheduled tournament takes over a lobby that nobody has joined, and waits its turn behind any other.
	table := tx.Table(rules.Recurring.Place, state.TournamentSlot)
	if contest := table.Tournament(); contest.Open() && len(contest.Entrants) > 0 {
		community.NextTournament = tx.Now.Add(time.Minute)
		return nil
	} else if contest.Open() {
		if _, err := dealer.Step(tx, table, games.Action{Move: tournament.Cancel}); err != nil {
			return err
		}
	}
	community.NextTournament = next(tx, rules.Recurring)
	return dealer.OpenTournament(tx, rules.Recurring.Place, rules.Tournament, scheduledLobby, "")
}
