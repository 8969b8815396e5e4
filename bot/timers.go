package bot

import (
	"context"
	"strings"

	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/store"
)

// serveTimer runs a job that is neither a post nor has a lane of its own.
func (b *Bot) serveTimer(ctx context.Context, job store.Job) error {
	if strings.HasPrefix(job.Name, tables.Prefix) {
		return b.expireTable(ctx, job)
	}
	expire := b.modules.KindOf(job.Name).Expire
	if expire == nil {
		return b.serveCommunity(ctx, job)
	}
	return b.runner.Run(ctx, state.Scope{Community: job.Community, Job: job.Name, Keys: []string{job.Name}}, func(tx *state.Tx) error {
		expire(tx, job.Name)
		return nil
	})
}

// serveCommunity does what is due for a community as a whole, which may be its deletion. It also takes the jobs of
// unknown records: the timer of one that is gone is cleared, and one that exists is left for a newer release.
func (b *Bot) serveCommunity(ctx context.Context, job store.Job) error {
	var lapsed bool
	err := b.runner.Run(ctx, state.Scope{Community: job.Community, Job: job.Name}, func(tx *state.Tx) error {
		tx.RefuseUnknown(job.Name)
		lapsed = tx.Community().Review(tx.Now, b.options.Retention)
		tx.ServeCommunity()
		return nil
	})
	if err != nil || !lapsed {
		return err
	}
	b.options.Log.Info("deleting a community that removed the bot", "community", job.Community)
	_, err = b.DeleteCommunity(ctx, job.Community)
	return err
}

func (b *Bot) expireTable(ctx context.Context, job store.Job) error {
	place, _ := tables.ParseKey(job.Name)
	place.Community = job.Community
	connectivity, err := b.connectivity(ctx, place)
	if err != nil {
		return err
	}
	scope := state.Scope{Community: job.Community, Job: job.Name, Keys: b.modules.PlaceKeys(place)}
	return b.runner.Run(ctx, scope, func(tx *state.Tx) error { return dealer.Expire(tx, tables.At(tx, job.Name), connectivity) })
}
