package calendar

import (
	"time"

	"croupier/bot/internal/dealer"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/settings"
	"croupier/games"
	"croupier/games/tournament"
)

const scheduledLobby = 10 * time.Minute

// replanTournament follows a change of settings.
func (c Calendar) replanTournament(before settings.Settings) error {
	if now := c.tx.Settings(); now.Recurring.Spec != before.Recurring.Spec || now.Zone != before.Zone {
		c.tx.Community().NextTournament = c.after(now.Recurring)
	}
	return nil
}

// runTournament does whatever is due for the scheduled tournament.
func (c Calendar) runTournament() error {
	if due := c.tx.Community().NextTournament; due != 0 && due <= c.tx.Now {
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
