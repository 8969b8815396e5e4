package bot

import (
	"context"
	"strings"

	"croupier/bot/internal/engine/calendar"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/state"
	"croupier/store"
)

// serveTimer runs a job that is neither a post nor one of a game's own.
func (b *Bot) serveTimer(ctx context.Context, job store.Job) error {
	switch {
	case strings.HasPrefix(job.Name, state.TablePrefix):
		return b.expireTable(ctx, job)
	case strings.HasPrefix(job.Name, state.LatestPrefix):
		return b.expireLatest(ctx, job)
	default:
		return b.runCalendar(ctx, job)
	}
}

// runCalendar does what is due for a community as a whole, which may be its deletion. It also takes the jobs of
// unknown records: the timer of one that is gone is cleared, and one that exists is left for a newer release.
func (b *Bot) runCalendar(ctx context.Context, job store.Job) error {
	var lapsed bool
	err := b.runner.Run(ctx, state.Scope{Community: job.Community, Job: job.Name}, func(tx *state.Tx) error {
		tx.RefuseUnknown(job.Name)
		lapsed = tx.Community().Review(tx.Now, b.options.Retention)
		return calendar.Of(tx).Run()
	})
	if err != nil || !lapsed {
		return err
	}
	b.options.Log.Info("deleting a community that removed the bot", "community", job.Community)
	_, err = b.DeleteCommunity(ctx, job.Community)
	return err
}

func (b *Bot) expireTable(ctx context.Context, job store.Job) error {
	place, _ := state.ParseTableKey(job.Name)
	place.Community = job.Community
	hearing, err := b.hearing(ctx, place)
	if err != nil {
		return err
	}
	scope := state.Scope{Community: job.Community, Job: job.Name, Keys: b.lineup.PlaceKeys(place)}
	return b.runner.Run(ctx, scope, func(tx *state.Tx) error { return dealer.Expire(tx, tx.TableAt(job.Name), hearing) })
}

func (b *Bot) expireLatest(ctx context.Context, job store.Job) error {
	scope := state.Scope{Community: job.Community, Job: job.Name, Keys: []string{job.Name}}
	return b.runner.Run(ctx, scope, func(tx *state.Tx) error {
		if latest := tx.Latest(job.Name); latest.Due() <= tx.Now {
			*latest = state.Latest{}
		}
		return nil
	})
}
