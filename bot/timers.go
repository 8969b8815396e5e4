package bot

import (
	"context"
	"strings"

	"croupier/bot/internal/calendar"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/state"
	"croupier/store"
)

// expire serves a table's deadlines or a community's calendar, and clears the timer of a record that is gone.
func (b *Bot) expire(ctx context.Context, job store.Job) error {
	if strings.HasPrefix(job.Name, state.TablePrefix) {
		return b.expireTable(ctx, job)
	}
	if strings.HasPrefix(job.Name, state.LatestPrefix) {
		return b.expireLatest(ctx, job)
	}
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
	return b.runner.Run(ctx, state.Scope{Community: job.Community, Job: job.Name, Keys: []string{job.Name}}, func(tx *state.Tx) error {
		if latest := tx.Latest(job.Name); latest.Due() <= tx.Now {
			*latest = state.Latest{}
		}
		return nil
	})
}
