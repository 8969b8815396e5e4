package process

import (
	"cmp"
	"context"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/process/peers"
	"croupier/store"
)

// Communities is the store as transactions see it, where a group that has changed its id is found by either.
type Communities struct {
	*state.Runner
	Store  store.Store
	Schema *state.Schema
	// origins leads from the new id of a group that has moved to its first.
	origins *lru.Cache[string, state.Origin]
}

// NewCommunities returns the communities of the options' store.
func NewCommunities(options state.Options) *Communities {
	return &Communities{Runner: state.NewRunner(options), Store: options.Store, Schema: options.Schema, origins: NewCache[state.Origin]()}
}

// Transact runs a transaction in a place's community. The action is as in state.Scope.
//
// A group that has changed its id keeps its records under the first. For such a group the place is rewritten to
// match before keys and change are called, and stays so unless the transaction fails.
func (c *Communities) Transact(ctx context.Context, place *chat.Place, action string, keys func() []string, change func(*state.Tx) error) error {
	// A request that has arrived is carried out, even during shutdown. The runner has its own deadline.
	ctx = context.WithoutCancel(ctx)
	given := *place
	for {
		if origin, known := c.origins.Get(place.Community); known {
			place.Community, place.Chat = origin.Community, origin.Chat
		}
		scope := state.Scope{Community: place.Community, Action: action, Keys: keys()}
		forwarded := false
		err := c.Run(ctx, scope, func(tx *state.Tx) error {
			if origin := tx.Community().ForwardTo; origin != nil && tx.ID == given.Community {
				c.origins.Add(tx.ID, *origin)
				forwarded = true
				tx.Abandon()
				return nil
			}
			return change(tx)
		})
		if forwarded && err == nil {
			continue
		}
		if err != nil {
			// The fault will be reported straight to the chat, at its real address.
			*place = given
		}
		return err
	}
}

// Update is Run for a change that cannot fail.
func (c *Communities) Update(ctx context.Context, scope state.Scope, change func(*state.Tx)) error {
	return c.Run(ctx, scope, infallible(change))
}

func infallible(change func(*state.Tx)) func(*state.Tx) error {
	return func(tx *state.Tx) error {
		change(tx)
		return nil
	}
}

// Change is Transact for a change that is safe to repeat, and starts from the community's own record.
func (c *Communities) Change(ctx context.Context, place *chat.Place, change func(*state.Tx)) error {
	return c.Transact(ctx, place, "", func() []string { return nil }, infallible(change))
}

// ChangeOutbox is Transact for a change to the outbox of the place's chat.
func (c *Communities) ChangeOutbox(ctx context.Context, place *chat.Place, change func(*state.Tx)) error {
	return c.Transact(ctx, place, "", func() []string { return []string{outbox.Key(place.Chat)} }, infallible(change))
}

// Move has a community's new id forward to its first, and its posts go to the new chat. It can be repeated.
func (c *Communities) Move(ctx context.Context, from, to chat.Place) error {
	// The community may have moved before, in which case this finds its first id.
	origin := from
	err := c.Change(ctx, &origin, func(*state.Tx) {})
	if err != nil || origin.Community == to.Community {
		return err
	}
	err = c.Update(ctx, state.Scope{Community: to.Community}, func(tx *state.Tx) {
		tx.Community().ForwardTo = &state.Origin{Community: origin.Community, Chat: origin.Chat}
	})
	if err != nil {
		return err
	}
	return c.Change(ctx, &origin, func(tx *state.Tx) {
		if community := tx.Community(); community.Address != to.Chat {
			community.Address = to.Chat
			// The bot's leaving the old chat may have been reported first.
			community.Keep()
			outbox.Resume(tx, origin)
		}
	})
}

// Walk visits every community, leaving out the processes' own records.
func (c *Communities) Walk(ctx context.Context, visit func(store.Dump) error) error {
	return c.Store.Walk(ctx, func(dump store.Dump) error {
		if !IsCommunity(dump) {
			return nil
		}
		return visit(dump)
	})
}

// IsCommunity reports whether a dump is of a community, and not of the processes' own records.
func IsCommunity(dump store.Dump) bool {
	return !peers.Own(dump.Community) && len(dump.Records) > 0
}

// Drop removes all that is stored under one id.
func (c *Communities) Drop(ctx context.Context, community string) error {
	defer c.origins.Remove(community)
	return c.Store.Drop(ctx, community)
}

// FirstID returns the id that a community's records are under, as far as this process has learnt.
func (c *Communities) FirstID(community string) string {
	origin, _ := c.origins.Get(community)
	return cmp.Or(origin.Community, community)
}
