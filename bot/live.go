package bot

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/live"
	"croupier/games"
	"croupier/internal/retry"
	"croupier/store"
)

func (b *Bot) newHub() *live.Hub {
	return live.NewHub(live.Options{
		Schema: b.modules.Schema,
		Now:    b.options.Now,
		Start:  b.process.Go,
		Read: func(ctx context.Context, scope state.Scope, read func(*state.Tx)) error {
			return b.process.Guard(func() error { return b.communities.Read(ctx, scope, read) })
		},
	})
}

// publish is called once a commit has been made, so a bug here must not be reported as that commit's failure.
func (b *Bot) publish(tx *state.Tx) {
	err := b.process.Guard(func() error {
		b.hub.Committed(tx)
		return nil
	})
	if err != nil {
		b.process.Complain(slog.LevelError, "could not update the live pages", err, "community", tx.ID)
	}
}

// asViewer runs a transaction for a viewer, and returns the place that the records know them in. The slot, if set,
// names a table to read with their wallet.
func (b *Bot) asViewer(ctx context.Context, viewer chat.Viewer, slot tables.Slot, change func(*state.Tx, chat.Place) error) (chat.Place, error) {
	place := viewer.Place
	keys := func() []string {
		keys := bank.UserKeys(place.Community, viewer.User)
		if slot != "" {
			keys = append(keys, tables.Key(place, slot), outbox.Key(place.Chat))
		}
		return keys
	}
	err := b.process.Guard(func() error {
		return b.communities.Transact(ctx, &place, "", keys, func(tx *state.Tx) error { return change(tx, place) })
	})
	return place, err
}

// Admit implements chat.LiveHandler.
func (b *Bot) Admit(ctx context.Context, admission chat.Admission) error {
	_, err := b.asViewer(ctx, admission.Viewer, "", func(tx *state.Tx, _ chat.Place) error { return live.Admit(tx, admission) })
	return err
}

// Watch implements chat.LiveHandler.
func (b *Bot) Watch(ctx context.Context, viewer chat.Viewer) (_ chat.Feed, err error) {
	viewer.Place, err = b.asViewer(ctx, viewer, "", func(tx *state.Tx, _ chat.Place) error { return live.Check(tx, viewer) })
	if err != nil {
		return nil, err
	}
	return b.hub.Watch(ctx, viewer)
}

// Seen implements chat.LiveHandler. A table that does not exist has no clock to start.
func (b *Bot) Seen(ctx context.Context, viewer chat.Viewer, table string, revision int) error {
	slot := tables.Slot(table)
	if !b.modules.HasSlot(table) {
		return nil
	}
	_, err := b.asViewer(ctx, viewer, slot, func(tx *state.Tx, place chat.Place) error {
		if err := live.Check(tx, viewer); err != nil {
			return err
		}
		dealer.Seen(tx, tables.Open(tx, place, slot), games.Player(viewer.User.ID), revision)
		return nil
	})
	return err
}

// PageWords implements chat.LiveHandler.
func (b *Bot) PageWords(locale string) []byte {
	lang, _ := b.modules.Catalog.Match(locale)
	return live.PageWords(lang)
}

// sweepEvery is how long a page can be out of date if news of a change never comes, as where Pub/Sub is forbidden.
const sweepEvery = 30 * time.Second

// followOthers keeps this process's pages up to date with the other processes' commits, until the context ends.
func (b *Bot) followOthers(ctx context.Context) {
	broadcaster, broadcasts := b.options.Store.(store.Broadcaster)
	if b.options.Door == nil || !b.options.Shared || !broadcasts {
		return
	}
	missed := make(chan struct{}, 1)
	var sweeping sync.WaitGroup
	defer sweeping.Wait()
	sweeping.Go(func() { b.sweep(ctx, missed) })
	changed := func(announcer, community string) {
		if announcer != b.id {
			b.hub.Refresh(community)
		}
	}
	broadcaster.Listen(ctx, changed, func() {
		select {
		case missed <- struct{}{}:
		default:
		}
	})
}

// sweep has every watched community read afresh, every so often and whenever news may have been missed. It spaces
// the reads out, so that they crowd out no player.
func (b *Bot) sweep(ctx context.Context, missed <-chan struct{}) {
	const pause = 2 * time.Millisecond
	ticks := time.Tick(sweepEvery)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		case <-missed:
		}
		for _, community := range b.hub.Watched() {
			b.hub.Refresh(community)
			retry.Sleep(ctx, pause)
		}
	}
}
