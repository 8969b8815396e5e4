package bot

import (
	"context"
	"log/slog"
	"slices"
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

// transactAt runs a transaction for some viewers, and returns the place that the records know them in.
func (b *Bot) transactAt(ctx context.Context, place chat.Place, keys func(chat.Place) []string, change func(*state.Tx, chat.Place) error) (chat.Place, error) {
	err := b.process.Guard(func() error {
		keysHere := func() []string { return keys(place) }
		return b.communities.Transact(ctx, &place, "", keysHere, func(tx *state.Tx) error { return change(tx, place) })
	})
	return place, err
}

// asViewer is transactAt for one viewer's wallet.
func (b *Bot) asViewer(ctx context.Context, viewer chat.Viewer, change func(*state.Tx) error) (chat.Place, error) {
	keys := func(place chat.Place) []string { return bank.UserKeys(place.Community, viewer.User) }
	return b.transactAt(ctx, viewer.Place, keys, func(tx *state.Tx, _ chat.Place) error { return change(tx) })
}

// Admit implements chat.LiveHandler.
func (b *Bot) Admit(ctx context.Context, admission chat.Admission) error {
	keys := func(place chat.Place) []string { return bank.UserKeys(place.Community, admission.User) }
	_, err := b.transactAt(ctx, admission.Place, keys, func(tx *state.Tx, place chat.Place) error {
		if err := live.Admit(tx, admission); err != nil {
			return err
		}
		live.CommitShoes(tx, place)
		return nil
	})
	return err
}

// Watch implements chat.LiveHandler.
func (b *Bot) Watch(ctx context.Context, viewer chat.Viewer) (_ chat.Feed, err error) {
	viewer.Place, err = b.asViewer(ctx, viewer, func(tx *state.Tx) error { return live.Check(tx, viewer) })
	if err != nil {
		return nil, err
	}
	return b.hub.Watch(ctx, viewer)
}

// Seen implements chat.LiveHandler. A table that does not exist has no clock to start.
func (b *Bot) Seen(ctx context.Context, table string, sightings []chat.Sighting) []error {
	slot, refusals := tables.Slot(table), make([]error, len(sightings))
	if len(sightings) == 0 || !tables.Fits(b.modules.Schema, "", slot) {
		return refusals
	}
	keys := func(place chat.Place) []string {
		keys := []string{tables.Key(place, slot), outbox.Key(place.Chat)}
		for _, sighting := range sightings {
			keys = append(keys, bank.UserKeys(place.Community, sighting.User)...)
		}
		return keys
	}
	_, err := b.transactAt(ctx, sightings[0].Place, keys, func(tx *state.Tx, place chat.Place) error {
		tx.Reuses = true
		shown := tables.Open(tx, place, slot)
		for at, sighting := range sightings {
			if refusals[at] = live.Check(tx, sighting.Viewer); refusals[at] == nil {
				dealer.Seen(tx, shown, games.Player(sighting.User.ID), sighting.Revision)
			}
		}
		return nil
	})
	if err != nil {
		return slices.Repeat([]error{err}, len(sightings))
	}
	return refusals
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
